//! What follows the `#` of a link: `/stones?n=8&moves=1,3,4` or `/tournament`.

use serde::{Deserialize, Serialize};

use super::number;
use super::stones::StoneDraft;
use crate::fault::{Faults, Problem, Subject, excerpt, within};
use crate::limits;
use crate::tournament::presets::Language;

/// A link without a version is of version 1.
pub const VERSION: u32 = 1;
const KEYS: [&str; 7] = ["v", "lang", "mode", "step", "n", "moves", "misere"];
/// The largest whole number that JavaScript holds exactly.
const LAST_STEP: u64 = (1 << 53) - 1;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Lesson {
    Stones,
    Tournament,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Link {
    pub lesson: Lesson,
    pub language: Option<Language>,
    /// Empty for the lesson's first mode.
    pub mode: String,
    /// The mode's own settings and progress, which only the page interprets.
    pub options: Vec<(String, String)>,
    pub step: u64,
    pub stones: StoneDraft,
}

pub fn read(link: &str) -> Result<Link, Faults> {
    within(Subject::Link, link.len(), 0, limits::LINK_BYTES)?;
    let fragment = link.split_once('#').map_or(link, |(_, fragment)| fragment).trim();
    let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
    let pairs: Vec<_> = form_urlencoded::parse(query.as_bytes()).collect();
    let get = |key: &str| pairs.iter().find(|(name, _)| name == key).map(|(_, value)| value.as_ref());

    match get("v").map(|version| (version, number::digits(version))) {
        None | Some((_, Some(1))) => {}
        Some((found, Some(2..))) => {
            return Err(Problem::Newer { found: excerpt(found), known: VERSION }.into());
        }
        Some(_) => return Err(Problem::DamagedLink.into()),
    }
    let lesson = match path.trim_matches('/') {
        "" | "stones" => Lesson::Stones,
        "tournament" => Lesson::Tournament,
        _ => return Err(Problem::DamagedLink.into()),
    };
    let language = match get("lang") {
        Some("ko") => Some(Language::Ko),
        Some("en") => Some(Language::En),
        _ => None,
    };
    let usual = StoneDraft::default();
    let stones = StoneDraft {
        pile: get("n").map_or(usual.pile, str::to_owned),
        moves: get("moves").map_or(usual.moves, str::to_owned),
        misere: match get("misere") {
            None | Some("0" | "false") => false,
            Some("" | "1" | "true") => true,
            Some(_) => return Err(Problem::DamagedLink.into()),
        },
    };
    let step = number::whole(get("step").unwrap_or("0"), Subject::Step, 0..=LAST_STEP)?;
    let options = pairs.iter().filter(|(key, _)| !KEYS.contains(&key.as_ref()));
    let options = options.map(|(key, value)| (key.to_string(), value.to_string())).collect();
    Ok(Link {
        lesson,
        language,
        mode: get("mode").unwrap_or_default().to_owned(),
        options,
        step,
        stones: stones.tidied()?,
    })
}

pub fn write(link: &Link) -> String {
    let mut query = form_urlencoded::Serializer::new(String::new());
    query.append_pair("v", &VERSION.to_string());
    if link.lesson == Lesson::Stones {
        query.append_pair("n", &link.stones.pile).append_pair("moves", &link.stones.moves);
        query.extend_pairs(link.stones.misere.then_some(("misere", "1")));
    }
    query.extend_pairs((!link.mode.is_empty()).then_some(("mode", &link.mode))).extend_pairs(&link.options);
    query.extend_pairs((link.step > 0).then(|| ("step", link.step.to_string())));
    query.extend_pairs(link.language.map(|language| ("lang", ["en", "ko"][language as usize])));
    // Both are legal in a fragment, and a link should be readable enough to type.
    let query = query.finish().replace("%2C", ",").replace("%3A", ":");
    format!("#/{}?{query}", ["stones", "tournament"][link.lesson as usize])
}

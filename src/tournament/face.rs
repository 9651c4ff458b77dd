//! How a gesture is shown where there is no room for its name.

use serde::Serialize;
use unicode_properties::UnicodeEmoji;
use unicode_segmentation::UnicodeSegmentation;

use super::draft::Draft;
use crate::typed::text;

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Label {
    pub name: String,
    /// An emoji, or else initials that no other gesture has.
    pub face: String,
    pub is_emoji: bool,
    /// What to write beside the face: the name, without what the face already says.
    pub caption: String,
}

impl Draft {
    pub fn labels(&self) -> Vec<Label> {
        let mut labels: Vec<Label> = Vec::new();
        for (index, (name, stock)) in self.names.iter().zip(self.pictures()).enumerate() {
            let emoji = emoji_in(name).or(stock);
            // A short name is its own face, so no other gesture may take it.
            let is_free = |face: &String| {
                face == name || !self.names.contains(face) && labels.iter().all(|label| label.face != *face)
            };
            let face = match emoji {
                Some(emoji) => emoji.to_owned(),
                None => initials(name).find(is_free).unwrap_or_else(|| format!("#{}", index + 1)),
            };
            let caption = if face == *name { String::new() } else { with_emoji(name, "") };
            labels.push(Label { name: name.clone(), face, is_emoji: emoji.is_some(), caption });
        }
        labels
    }
}

/// The name with `emoji` in the place of the one that it has. An emoji is part of the name, so
/// that every kind of file and link carries it.
pub fn with_emoji(name: &str, emoji: &str) -> String {
    let bare = emoji_in(name).map_or(name.to_owned(), |old| name.replacen(old, "", 1));
    text::tidy(&format!("{emoji} {bare}"))
}

fn emoji_in(name: &str) -> Option<&str> {
    // Digits and `#` count as emoji characters, but are emoji only on a keycap.
    let is_picture = |letter: char| letter == '\u{20e3}' || letter > '\u{2122}' && letter.is_emoji_char();
    name.graphemes(true).find(|letters| letters.chars().any(is_picture))
}

/// The best first.
fn initials(name: &str) -> impl Iterator<Item = String> {
    let letters: Vec<_> = name.graphemes(true).filter(|letter| *letter != " ").collect();
    let (first, rest) = letters.split_first().map_or(("", &[][..]), |(first, rest)| (*first, rest));
    let is_number = name.bytes().all(|byte| byte.is_ascii_digit());
    let whole = (letters.len() <= if is_number { 3 } else { 2 }).then(|| name.to_owned());
    let last_word = name.rsplit_once(' ').and_then(|(_, word)| word.graphemes(true).next());
    // The start of a Korean word is often another word, and may be a rude one.
    let is_korean_word = last_word.is_none() && first.starts_with(|letter| ('가'..='힣').contains(&letter));
    let syllables = rest.last().filter(|_| is_korean_word).map(|&last| ["", last]);
    let seconds = syllables.iter().flatten().chain(&last_word).chain(rest);
    let pairs: Vec<_> = seconds.map(|second| format!("{first}{second}")).collect();
    whole.into_iter().chain(pairs)
}

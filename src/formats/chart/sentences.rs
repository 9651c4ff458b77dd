//! Who beats whom, in sentences: "Fire beats Grass and Ice", "Rock > Scissors > Paper" or "불은 풀을 이긴다".

use super::forms::MOST_ROWS;
use super::list::{LOSS, List, TIE, WIN};
use super::settings;
use super::symbol::Symbol;
use crate::formats::grid::{ROWS_ABOVE, Row};
use crate::formats::text;
use crate::input_error::{Doubt, excerpt};
use crate::limits;

/// Each with what it says of its subject. A longer one stands before those that it holds.
const VERBS: [(&str, &str); 3] = [
    ("loses to,lose to,is beaten by,is weak to,is weak against,are weak to,are weak against,<", LOSS),
    ("ties with,tie with,draws with,draw with,ties,draws,=", TIE),
    (
        "is strong against,are strong against,wins against,win against,wins over,beats,beat,defeats,defeat,counters,\
         crushes,cuts,cut,covers,poisons,smashes,eats,decapitates,disproves,vaporizes,breaks,blunts,wraps,->,→,>",
        WIN,
    ),
];
const KOREAN_VERBS: [(&str, &str); 3] = [
    ("이긴다 이깁니다 이김 이겨요 이겨 이기고 강하다 강합니다 강함 강하고", WIN),
    ("진다 집니다 짐 져요 지고 약하다 약합니다 약함 약하고", LOSS),
    ("비긴다 비깁니다 비김 비겨요 비기고", TIE),
];
/// A sentence with one of these says more than we can read.
const QUALIFIERS: [&str; 8] =
    ["not", "doesn't", "never", "nothing", "everything", "everyone", "except", "unless"];

/// Each pair of the largest table, said both ways.
const MOST_FACTS: usize = limits::GESTURES * limits::GESTURES;
/// Of what stands between two commas. Longer is no sentence, and slow to search.
const LONGEST_PART: usize = 2_000;

type Fact = (String, &'static str, String);

/// `None` unless most of the lines are such sentences.
pub fn read(input: &str) -> Option<List> {
    let (mut list, mut said, mut count, mut notes) = (List::default(), 0, 0, Vec::new());
    for (line, content) in text::numbered_lines(input).take(MOST_ROWS * limits::GESTURES) {
        let content = text::tidy(&text::plain(content));
        let row = Row::new(line, content.split(',').map(text::tidy));
        if settings::is_one(&row) {
            list.others.push(row);
        } else if let Some(facts) = facts_in(&content).filter(|facts| !facts.is_empty()) {
            (said, count) = (said + 1, count + facts.len());
            for (first, cell, second) in &facts {
                let (second, cell) = with_score(second).filter(|_| *cell == WIN).unwrap_or((second, cell));
                list.set(first, second, cell)?;
            }
        } else if !content.is_empty() {
            notes.push((said == 0, Row::new(line, [content])));
        }
        if notes.len() + list.others.len() > said + ROWS_ABOVE || count > MOST_FACTS {
            return None;
        }
    }
    if said <= notes.len() {
        return None;
    }
    for (is_first, note) in notes {
        // A title may go without a question, unless it has the shape of a rule with its verb mistyped.
        let words: Vec<_> = note.cell(0).split(' ').collect();
        let is_rule = matches!(words[..], [first, middle, last] if list.has(first) && !list.has(middle) && list.has(last));
        list.doubts.extend((!is_first || is_rule).then(|| Doubt::Line { title: excerpt(note.cell(0)) }));
        list.others.push(note);
    }
    Some(list.checked())
}

/// The name and the number, in the end of "Ryu beats Ken 6-4".
fn with_score(object: &str) -> Option<(&str, &str)> {
    object
        .rsplit_once(' ')
        .filter(|(_, last)| matches!(Symbol::read(last), Symbol::Score(..) | Symbol::Percent(_)))
}

/// `None` if any part of the line is not understood.
fn facts_in(line: &str) -> Option<Vec<Fact>> {
    let line = line.trim_start_matches(|letter: char| "-*• ".contains(letter));
    let mut facts = Vec::new();
    for sentence in sentences(&without_asides(line)) {
        if sentence.split(' ').any(|word| QUALIFIERS.contains(&word.to_lowercase().as_str())) {
            return None;
        }
        let is_numbering = sentence.trim().chars().all(char::is_numeric);
        if facts.len() > MOST_FACTS {
            return None;
        }
        if !is_numbering {
            facts.extend(korean_facts(sentence).or_else(|| english_facts(sentence))?);
        }
    }
    Some(facts)
}

fn without_asides(line: &str) -> String {
    let mut parts = line.split('(');
    let start = parts.next().unwrap_or_default();
    parts.fold(start.to_owned(), |text, part| text + part.split_once(')').map_or("", |(_, after)| after))
}

/// A full stop after an initial or a title, as in E. Honda, ends nothing.
fn sentences(line: &str) -> Vec<&str> {
    let (mut all, mut start) = (Vec::new(), 0);
    for (at, mark) in line.match_indices(['.', ';', '!']) {
        let word = line[start..at].rsplit(' ').next().unwrap_or_default();
        let is_short = word.len() == 1 && word.starts_with(char::is_uppercase)
            || ["Mr", "Mrs", "Ms", "Dr", "Jr"].contains(&word);
        let rest = &line[at + 1..];
        if mark != "." || rest.is_empty() || rest.starts_with(' ') && !is_short {
            all.push(&line[start..at]);
            start = at + 1;
        }
    }
    all.push(&line[start..]);
    all
}

fn english_facts(sentence: &str) -> Option<Vec<Fact>> {
    let listed =
        [" and ", " but ", " & "].iter().fold(sentence.to_owned(), |text, word| text.replace(word, ","));
    let mut facts: Vec<Fact> = Vec::new();
    for part in listed.split(',').map(str::trim).filter(|part| !part.is_empty()) {
        if part.len() > LONGEST_PART || facts.len() > MOST_FACTS {
            return None;
        }
        let (mut subject, mut rest) = match (split_at_verb(part), facts.last()) {
            // "… and loses to Water" goes on with the same subject.
            (Some(("" | "also", cell, rest)), Some((subject, ..))) => ((subject.clone(), cell), rest),
            (Some((subject, cell, rest)), _) if !subject.is_empty() => ((name(subject), cell), rest),
            (None, Some((subject, cell, _))) => ((subject.clone(), *cell), part),
            _ => return None,
        };
        while let Some((object, cell, after)) = split_at_verb(rest) {
            facts.push((subject.0, subject.1, name(object)));
            (subject, rest) = ((name(object), cell), after);
        }
        facts.push((subject.0, subject.1, name(rest)));
    }
    Some(facts)
}

/// Without the little words round it.
fn name(phrase: &str) -> String {
    let bare = ["The ", "the "].iter().find_map(|word| phrase.strip_prefix(word)).unwrap_or(phrase);
    [" also", " too"].iter().find_map(|word| bare.strip_suffix(word)).unwrap_or(bare).to_owned()
}

/// What stands before the first verb, what that says, and what follows it.
fn split_at_verb(part: &str) -> Option<(&str, &'static str, &str)> {
    let lower = part.to_ascii_lowercase();
    let verbs = VERBS.iter().flat_map(|(verbs, cell)| verbs.split(',').map(move |verb| (verb, *cell)));
    let found = verbs.filter_map(|(verb, cell)| {
        let stands_alone = |&(at, _): &(usize, &str)| {
            !verb.starts_with(char::is_alphabetic)
                || (at == 0 || lower[..at].ends_with(' ')) && lower[at + verb.len()..].starts_with(' ')
        };
        lower.match_indices(verb).find(stands_alone).map(|(at, _)| (at, verb.len(), cell))
    });
    let (at, length, cell) = found.min_by_key(|&(at, ..)| at)?;
    Some((part[..at].trim(), cell, part[at + length..].trim()))
}

/// Clauses that each end in a verb. A clause without a subject has that of the one before.
fn korean_facts(sentence: &str) -> Option<Vec<Fact>> {
    let (mut facts, mut nouns): (Vec<Fact>, Vec<&str>) = (Vec::new(), Vec::new());
    for word in sentence.split_whitespace() {
        let is_verb =
            |(verbs, _): &&(&str, &str)| verbs.split(' ').any(|verb| verb == word.trim_end_matches(','));
        let Some((_, cell)) = KOREAN_VERBS.iter().find(is_verb) else {
            nouns.push(word);
            continue;
        };
        let clause = std::mem::take(&mut nouns).join(" ");
        let subjects = ["은 ", "는 ", "이 ", "가 "].iter().filter_map(|particle| clause.split_once(particle));
        let (subject, objects) = match subjects.min_by_key(|(subject, _)| subject.len()) {
            Some((subject, objects)) => (subject.to_owned(), objects),
            None => (facts.last()?.0.clone(), clause.as_str()),
        };
        let objects = ["에게", "한테", "에", "을", "를", "과", "와"]
            .iter()
            .find_map(|particle| objects.strip_suffix(particle))?;
        let objects =
            objects.split(',').flat_map(|part| part.split("과 ")).flat_map(|part| part.split("와 "));
        facts.extend(objects.map(|object| (subject.clone(), *cell, object.trim().to_owned())));
    }
    nouns.is_empty().then_some(facts)
}

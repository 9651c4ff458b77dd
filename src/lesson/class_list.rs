//! Who has not handed in, from a class list as it is pasted out of a spreadsheet or a message.

use std::collections::BTreeSet;

use serde::Serialize;

use crate::typed::text;

const SEPARATORS: [char; 3] = ['\t', ',', ';'];
const HEADINGS: [&str; 5] = ["name", "student", "이름", "성명", "학생"];

#[derive(Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Roll {
    pub listed: usize,
    pub missing: Vec<String>,
    /// They handed in, and are not on the list.
    pub unlisted: Vec<String>,
    /// A name as it was handed in, and as the list has it, where the list says more.
    pub fuller: Vec<(String, String)>,
}

/// One a line, or else all on one line.
pub fn students(list: &str) -> Vec<String> {
    let lines: Vec<_> =
        text::numbered_lines(list).map(|(_, line)| line).filter(|line| !line.trim().is_empty()).collect();
    let entries = if let [line] = lines[..] { line.split(SEPARATORS).collect() } else { lines };
    let tidy = |entry: &str| text::tidy(&entry.replace(SEPARATORS, " ").replace('"', ""));
    let mut students: Vec<_> = entries.into_iter().map(tidy).filter(|student| !student.is_empty()).collect();
    let is_heading = |first: &String| {
        text::key(first).split(' ').any(|word| HEADINGS.contains(&word))
            && !first.contains(|letter: char| letter.is_ascii_digit())
    };
    if students.first().is_some_and(is_heading) {
        students.remove(0);
    }
    students
}

/// Each name answers for one student of the list, and the closer matches are made first.
pub fn call(list: &str, names: &[&str]) -> Roll {
    let students = students(list);
    let mut missing: Vec<_> = students.iter().map(|student| (student, Words::of(student))).collect();
    let mut unlisted: Vec<_> = names.iter().map(|&name| (name, Words::of(name))).collect();
    let mut fuller = Vec::new();
    for matches in [Words::is_same, Words::is_part_of, |name: &Words, listed: &Words| listed.is_part_of(name)]
    {
        unlisted.retain(|(typed, name)| {
            let fitting: Vec<_> =
                (0..missing.len()).filter(|&index| matches(name, &missing[index].1)).collect();
            // "Kim" is nobody in particular, while there are two.
            let found = fitting
                .first()
                .filter(|&&first| fitting.iter().all(|&other| missing[other].1.is_same(&missing[first].1)));
            let Some((student, listed)) = found.map(|&index| missing.remove(index)) else { return true };
            if !name.is_same(&listed) && name.is_part_of(&listed) {
                fuller.push(((*typed).to_owned(), student.clone()));
            }
            false
        });
    }
    Roll {
        listed: students.len(),
        fuller,
        missing: missing.into_iter().map(|(student, _)| student.clone()).collect(),
        unlisted: unlisted
            .into_iter()
            .map(|(name, _)| name.to_owned())
            .filter(|_| !students.is_empty())
            .collect(),
    }
}

struct Words {
    words: BTreeSet<String>,
    /// The same in their order, without the spaces that a Korean name may or may not have.
    letters: String,
    numbers: BTreeSet<u64>,
}

impl Words {
    fn of(name: &str) -> Self {
        let key = text::key(name);
        // As in `12번`.
        let words =
            key.split(|letter: char| !letter.is_alphabetic()).filter(|word| !["", "번"].contains(word));
        let numbers =
            key.split(|letter: char| !letter.is_ascii_digit()).filter_map(|digits| digits.parse().ok());
        Self {
            words: words.clone().map(str::to_owned).collect(),
            letters: words.collect(),
            numbers: numbers.collect(),
        }
    }

    fn is_same(&self, other: &Self) -> bool {
        self.numbers == other.numbers && (self.letters == other.letters || self.words == other.words)
    }

    /// It has only the number, or only the name, or fewer columns than the other.
    fn is_part_of(&self, listed: &Self) -> bool {
        let has_name = self.letters == listed.letters
            || self.words.is_subset(&listed.words)
            || listed.words.contains(&self.letters);
        match (
            self.letters.is_empty() || listed.letters.is_empty(),
            self.numbers.is_empty() || listed.numbers.is_empty(),
        ) {
            (true, true) => false,
            (true, false) => self.numbers.is_subset(&listed.numbers),
            (false, true) => has_name,
            (false, false) => has_name && self.numbers.is_subset(&listed.numbers),
        }
    }
}

//! A list of who beats whom, laid out as a table.

use icu_normalizer::DecomposingNormalizerBorrowed;

use crate::formats::grid::Row;
use crate::formats::text;
use crate::input_error::{Doubt, excerpt};
use crate::limits;

pub const WIN: &str = "W";
pub const TIE: &str = "D";
pub const LOSS: &str = "L";
/// A pair that is said to go two ways.
const BOTH: &str = "W?";

#[derive(Default)]
pub struct List {
    names: Vec<String>,
    keys: Vec<String>,
    cells: Vec<Vec<String>>,
    /// The lines that say nothing of a matchup.
    pub others: Vec<Row>,
    pub doubts: Vec<Doubt>,
}

impl List {
    pub fn has(&self, name: &str) -> bool {
        self.keys.contains(&text::key(name))
    }

    /// Whether some name both has an entry and is in another's. Any record of words would pass, but for this.
    pub fn is_closed(&self) -> bool {
        self.cells.iter().enumerate().any(|(row, cells)| {
            cells.iter().any(|cell| !cell.is_empty()) && self.cells.iter().any(|other| !other[row].is_empty())
        })
    }

    /// Whether it holds only our own signs for a win, a tie and a loss.
    pub fn is_of_outcomes(&self) -> bool {
        self.cells.iter().flatten().all(|cell| ["", WIN, TIE, LOSS, BOTH].contains(&cell.as_str()))
    }

    pub fn into_rows(self) -> Vec<Row> {
        let mut cells = self.cells;
        for (row, column) in
            (0..cells.len()).flat_map(|row| (0..self.names.len()).map(move |column| (row, column)))
        {
            if cells[row][column] == BOTH {
                (cells[row][column], cells[column][row]) = (WIN.to_owned(), WIN.to_owned());
            }
        }
        let header = [String::new()].into_iter().chain(self.names.clone()).collect();
        let body = self.names.into_iter().zip(cells).map(|(name, cells)| [vec![name], cells].concat());
        let rows = [header].into_iter().chain(body).chain(self.others.into_iter().map(|row| row.cells));
        (1..).zip(rows).map(|(line, cells): (_, Vec<_>)| Row::new(line, cells)).collect()
    }

    /// `None` far past the limit, where the table would be too large to make.
    pub fn index_of(&mut self, name: &str) -> Option<usize> {
        let key = text::key(name);
        if let Some(index) = self.keys.iter().position(|known| *known == key) {
            return Some(index);
        }
        self.keys.push(key);
        self.names.push(text::tidy(name));
        self.cells.resize(self.names.len(), Vec::new());
        self.cells.iter_mut().for_each(|row| row.resize(self.names.len(), String::new()));
        Some(self.names.len() - 1).filter(|&index| index < 2 * limits::GESTURES)
    }

    pub fn set(&mut self, first: &str, second: &str, cell: &str) -> Option<()> {
        let (row, column) = (self.index_of(first)?, self.index_of(second)?);
        let (row, column, cell) = if cell == LOSS { (column, row, WIN) } else { (row, column, cell) };
        let old = &mut self.cells[row][column];
        *old = if old.is_empty() || old == cell { cell } else { BOTH }.to_owned();
        Some(())
    }

    /// A list has no header to check a name against, so a typo or a stray word would make a new
    /// gesture. Such a name is in few matchups, and is a phrase or nearly another name.
    pub fn checked(mut self) -> Self {
        let size = self.names.len();
        let rivals = |own: usize| {
            (0..size)
                .filter(|&other| !self.cells[own][other].is_empty() || !self.cells[other][own].is_empty())
                .count()
        };
        let rivals: Vec<_> = (0..size).map(rivals).collect();
        let are_most_known = 2 * rivals.iter().filter(|&&count| count > 1).count() > size;
        for (index, key) in self.keys.iter().enumerate() {
            let is_near = |other: &String| {
                let is_word =
                    (4..=limits::NAME_CHARACTERS).contains(&key.chars().count().max(other.chars().count()));
                let is_slip = is_word && strsim::osa_distance(key, other) == 1 || is_one_key_off(key, other);
                is_slip && !key.ends_with(char::is_numeric)
            };
            let holds = |other: &String| key != other && key.split([' ', ':']).any(|word| word == other);
            let is_rare = rivals[index] == 1;
            let is_rarer = |other: usize| (rivals[index], other) < (rivals[other], index);
            let like = (0..size).find(|&other| {
                is_rare && is_rarer(other) && is_near(&self.keys[other])
                    || rivals[index] <= 2 && holds(&self.keys[other])
            });
            let name = excerpt(&self.names[index]);
            self.doubts.extend(match like {
                Some(other) => Some(Doubt::Names { first: excerpt(&self.names[other]), second: name }),
                None => (is_rare && are_most_known && key.contains(' ')).then_some(Doubt::Phrase { name }),
            });
        }
        self
    }
}

/// A Korean syllable is two or three keys. Names of four, as 가위 and 바위 are, differ by one as often as not.
fn is_one_key_off(name: &str, other: &str) -> bool {
    let [name, other] = [name, other].map(|name| DecomposingNormalizerBorrowed::new_nfd().normalize(name));
    (5..=limits::NAME_CHARACTERS).contains(&name.chars().count()) && strsim::osa_distance(&name, &other) == 1
}

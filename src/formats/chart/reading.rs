//! How a chart was read, to be said back to the user, and their corrections to that.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::input_error::column_letters;

/// What a symbol says of its row against its column.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Meaning {
    Win,
    Tie,
    Lose,
    /// It loses if its mirror wins, and otherwise ties.
    NoWin,
    /// It says nothing, so its mirror decides.
    Mirror,
    /// Among numbers, as an empty cell is among multipliers.
    One,
    Zero,
}

/// A row or a column of the text, from 1.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum GridLine {
    Row(usize),
    Column(usize),
    /// On the command line: a title, or else a row's number or a column's letters.
    Typed(String),
}

/// What the user says in place of what was proposed. Each settles the doubt that it bears on.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Corrections {
    /// Where a symbol is there twice, the later stands.
    pub meanings: Vec<(String, Meaning)>,
    /// Whether each line is part of the table. The later stands here too.
    pub lines: Vec<(GridLine, bool)>,
    pub columns_win: Option<bool>,
    /// Whether the cells are numbers to keep, or signs for a win, a tie and a loss.
    pub are_numbers: Option<bool>,
    /// The user has seen the reading, so what is doubtful in it stands.
    pub is_accepted: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ChartReading {
    /// It was a list of who beats whom, so its symbols are ours.
    pub is_list: bool,
    pub are_numbers: bool,
    /// Each distinct one off the diagonal, but for numbers that are kept.
    pub symbols: Vec<SymbolReading>,
    /// What a number and its mirror add up to, where empty cells were filled by that.
    pub total: Option<String>,
    /// A pair that doesn't add up as nearly all the others do.
    pub odd_pair: Option<[String; 2]>,
    /// Its scores are of different numbers of games, so some pairs weigh more in the mix.
    pub has_uneven_scores: bool,
    pub columns_win: bool,
    /// The columns were paired with the rows by their order, not by their names.
    pub is_by_order: bool,
    pub left_out: Vec<LeftOut>,
    /// A winner and its loser.
    pub example: Option<[String; 2]>,
    pub wins: Origin,
    pub sequences: Origin,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SymbolReading {
    /// As it was first written. Empty for an empty cell.
    pub symbol: String,
    /// `None` if it is unknown.
    pub meaning: Option<Meaning>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct LeftOut {
    pub is_column: bool,
    /// Its title, or else its number or letters.
    pub title: String,
}

/// Where K or the sequences came from.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Origin {
    #[default]
    Given,
    /// From the game that was open.
    Kept,
    Supplied,
}

impl LeftOut {
    pub(super) fn column(index: usize, title: &str) -> Self {
        let title = if title.is_empty() { column_letters(index + 1) } else { title.to_owned() };
        Self { is_column: true, title }
    }
}

/// More are counted, not listed.
const MOST_LISTED: usize = 4;

/// The command line's sentence. It leaves K and the sequences to the command.
impl fmt::Display for ChartReading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut clauses = Vec::new();
        if self.are_numbers {
            clauses.push("the higher number of each pair wins".to_owned());
        }
        let symbols: Vec<_> = self.symbols.iter().filter_map(|symbol| self.clause(symbol)).collect();
        clauses.extend((!symbols.is_empty()).then(|| symbols.join(", ")));
        clauses
            .extend(self.odd_pair.iter().map(|[a, b]| format!("{a} and {b} don't add up as the others do")));
        clauses.extend(
            self.has_uneven_scores.then(|| {
                "scores count by their difference, so a pair with more games weighs more".to_owned()
            }),
        );
        clauses.extend(self.columns_win.then(|| "each cell is its column's result".to_owned()));
        clauses.extend(self.is_by_order.then(|| "the columns are in the rows' order".to_owned()));
        clauses.extend(self.left_out.iter().take(MOST_LISTED).map(|LeftOut { is_column, title }| {
            format!("the {} “{title}” is left out", if *is_column { "column" } else { "row" })
        }));
        if let more @ 1.. = self.left_out.len().saturating_sub(MOST_LISTED) {
            clauses.push(format!("{more} more left out"));
        }
        clauses.push(
            self.example.as_ref().map_or("every pair ties".to_owned(), |[a, b]| format!("{a} beats {b}")),
        );
        f.write_str(&clauses.join("; "))
    }
}

impl ChartReading {
    fn clause(&self, SymbolReading { symbol, meaning }: &SymbolReading) -> Option<String> {
        if self.is_list {
            return (*meaning == Some(Meaning::NoWin)).then(|| "a pair that is not listed ties".to_owned());
        }
        let says = match (meaning.as_ref()?, &self.total) {
            (Meaning::Win, _) => "wins".to_owned(),
            (Meaning::Tie, _) => "ties".to_owned(),
            (Meaning::Lose, _) => "loses".to_owned(),
            (Meaning::NoWin, _) => "doesn't win".to_owned(),
            (Meaning::Mirror, None) => "follows the opposite cell".to_owned(),
            (Meaning::Mirror, Some(total)) => format!("is {total} less the opposite cell"),
            (Meaning::One, _) => "is 1".to_owned(),
            (Meaning::Zero, _) => "is 0".to_owned(),
        };
        Some(format!("{} {says}", if symbol.is_empty() { "an empty cell" } else { symbol }))
    }
}

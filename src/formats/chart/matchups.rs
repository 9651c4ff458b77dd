//! The cells, read as signs or as numbers, whichever they are.

use super::cells::Cells;
use super::numbers::Numbers;
use super::outcomes::Outcomes;
use super::reading::{ChartReading, Meaning, SymbolReading};
use super::symbol::Symbol;
use crate::input_error::{Doubt, InputErrors, excerpt};
use crate::tournament::draft::{BEATS, Draft};

/// Unknown symbols past this many are errors, but not offered for correction.
const MOST_SYMBOLS: usize = 12;

pub struct Matchups {
    /// With only its names, and its matrix or chart.
    pub draft: Draft,
    /// As far as it concerns the cells.
    pub reading: ChartReading,
    pub doubt: Option<Doubt>,
    pub is_repairable: bool,
    /// By distinct symbol.
    is_understood: Vec<bool>,
    odd_pair: Option<(usize, usize)>,
}

impl Matchups {
    /// `None` where a cell of the pair is not understood, or the two contradict each other or don't add up.
    pub fn outcome(&self, cells: &Cells, row: usize, column: usize) -> Option<u8> {
        let is_understood = |row, column| row == column || self.is_understood[cells.index(row, column)];
        let (own, mirror) = (self.draft.matrix[row][column], self.draft.matrix[column][row]);
        let is_odd = self.odd_pair.is_some_and(|pair| pair == (row, column) || pair == (column, row));
        (own + mirror == BEATS && !is_odd && is_understood(row, column) && is_understood(column, row))
            .then_some(own)
    }

    pub fn read(cells: &Cells, are_numbers: Option<bool>, repair: bool, errors: &mut InputErrors) -> Self {
        let outcomes = Outcomes::propose(cells);
        let draft = Draft { names: cells.names.to_vec(), ..Draft::default() };
        if !are_numbers.unwrap_or_else(|| !outcomes.are_likely(cells)) {
            return Self {
                draft: Draft { matrix: outcomes.matrix(cells, repair, errors), ..draft },
                reading: ChartReading {
                    symbols: listed(cells, &outcomes.meanings, |_| true),
                    ..ChartReading::default()
                },
                is_repairable: outcomes.is_repairable(cells),
                is_understood: outcomes.meanings.iter().map(Option::is_some).collect(),
                doubt: outcomes.doubt,
                odd_pair: None,
            };
        }
        let numbers = Numbers::propose(cells);
        let chart = numbers.chart(cells, repair, errors);
        let reading = ChartReading {
            are_numbers: true,
            symbols: listed(cells, &numbers.meanings, |symbol| symbol.number().is_none()),
            total: (!cells.has_scores()).then(|| chart.text(numbers.total)),
            has_uneven_scores: cells.has_scores() && numbers.total.0 == 0,
            odd_pair: numbers
                .odd_pair
                .map(|(row, column)| [row, column].map(|index| excerpt(&cells.names[index]))),
            ..ChartReading::default()
        };
        let all = cells.distinct.iter().zip(&numbers.meanings);
        let is_understood =
            all.map(|(each, meaning)| meaning.is_some() || each.symbol.number().is_some()).collect();
        Self {
            draft: draft.with_chart(chart),
            reading,
            // What is doubtful may be only what is wrong.
            doubt: numbers.doubt.filter(|_| errors.list().is_empty()),
            is_repairable: true,
            is_understood,
            odd_pair: numbers.odd_pair,
        }
    }
}

/// Wins first, and the unknown last.
fn listed(cells: &Cells, meanings: &[Option<Meaning>], is_wanted: fn(Symbol) -> bool) -> Vec<SymbolReading> {
    let all = cells
        .distinct
        .iter()
        .zip(meanings)
        .filter(|(each, _)| each.is_off_diagonal && is_wanted(each.symbol));
    // By what a symbol says of itself, so that a correction doesn't move it.
    let order = |symbol| match symbol {
        Symbol::Word(meaning) => (0, meaning as i64),
        Symbol::Blank => (2, 0),
        other => other.number().map_or((3, 0), |number| (1, -number.0)),
    };
    let mut all: Vec<_> = all.collect();
    all.sort_by_key(|(each, _)| (order(each.symbol), each.typed));
    all.into_iter()
        .take(MOST_SYMBOLS)
        .map(|(each, meaning)| SymbolReading { symbol: excerpt(each.typed), meaning: *meaning })
        .collect()
}

//! Cells that are numbers to keep: what the empty ones stand for, and the chart that gives.

use super::cells::Cells;
use super::reading::Meaning;
use super::symbol::Symbol;
use crate::input_error::{Doubt, ErrorKind, InputErrors, Place, excerpt};
use crate::tournament::chart::{Chart, Decimal};

pub struct Numbers {
    /// Of the distinct symbols that are no number.
    pub meanings: Vec<Option<Meaning>>,
    pub doubt: Option<Doubt>,
    /// What most cells and their mirrors add up to, or would.
    pub total: Decimal,
    pub odd_pair: Option<(usize, usize)>,
    pub is_percent: bool,
}

impl Numbers {
    pub fn propose(cells: &Cells) -> Self {
        let numbers = || cells.distinct.iter().filter_map(|each| each.symbol.number());
        let is_percent = cells.distinct.iter().any(|each| matches!(each.symbol, Symbol::Percent(_)));
        let sum = |(row, column)| Some(given(cells, row, column)?.0 + given(cells, column, row)?.0);
        let mut sums: Vec<_> = cells.all().filter(|(row, column)| row <= column).filter_map(sum).collect();
        sums.sort_unstable();
        let usual = sums
            .chunk_by(|a, b| a.abs_diff(*b) <= 1)
            .max_by_key(|same| same.len())
            .filter(|same| 4 * same.len() > 3 * sums.len());
        let usual = usual.map(|same| Decimal(same[same.len() / 2]));
        // A rate that is rounded to a whole percent may be a hundredth out.
        let is_odd = |&pair: &(usize, usize)| {
            sum(pair)
                .zip(usual)
                .is_some_and(|(sum, usual)| sum.abs_diff(usual.0) > usual.0.unsigned_abs() / 100 + 1)
        };

        let quarters = |number: Decimal| {
            [0, 1, 2, 4, 6, 8, 16].iter().any(|count| count * Decimal::ONE.0 / 4 == number.0)
        };
        let are_multipliers = !is_percent
            && numbers().all(quarters)
            && numbers().max() > Some(Decimal::ONE)
            && usual != Some(Decimal::whole(2));
        let scale = match (numbers().min().unwrap_or_default(), numbers().max().unwrap_or_default()) {
            (least, _) if least.0 < 0 => 0,
            _ if is_percent => 100,
            (_, most) => [1, 10].into_iter().find(|&scale| most <= Decimal::whole(scale)).unwrap_or(100),
        };
        let (blank, is_sure) = match usual {
            _ if are_multipliers => (Meaning::One, numbers().all(|number| number != Decimal::ONE)),
            Some(_) => (Meaning::Mirror, true),
            None if cells.has_scores() && cells.pairs().all(|pair| sum(pair).is_some()) => {
                (Meaning::Mirror, true)
            }
            None if sums.is_empty() => (Meaning::Mirror, is_percent || scale <= 1),
            None => (Meaning::Zero, false),
        };
        let meanings = cells.distinct.iter().map(|each| {
            each.chosen.or(match each.symbol {
                Symbol::Blank => Some(blank),
                Symbol::Word(Meaning::Tie) => Some(Meaning::Tie),
                _ => None,
            })
        });
        let is_guessed = cells
            .distinct
            .iter()
            .any(|each| each.symbol == Symbol::Blank && each.is_off_diagonal && each.chosen.is_none());
        let odd: Vec<_> = cells.pairs().filter(|pair| !are_multipliers && is_odd(pair)).collect();
        let odd_pair = odd.first().copied();
        // Many are how the chart was made, but one or two are slips.
        let slip = odd_pair.filter(|_| odd.len() <= 2).map(|(row, column)| {
            let [first, second] = [row, column].map(|index| excerpt(&cells.names[index]));
            Doubt::Pair { first, second }
        });
        Self {
            meanings: meanings.collect(),
            doubt: (is_guessed && !is_sure).then_some(Doubt::Cells).or(slip),
            total: if are_multipliers {
                Decimal::whole(2)
            } else {
                usual.unwrap_or(Decimal::whole(if sums.is_empty() { scale } else { 0 }))
            },
            odd_pair,
            is_percent,
        }
    }

    /// Errors are placed by row and column.
    pub fn chart(&self, cells: &Cells, repair: bool, errors: &mut InputErrors) -> Chart {
        let even = Decimal(self.total.0 / 2);
        let meaning = |row, column| self.meanings[cells.index(row, column)];
        let own = |row, column| match meaning(row, column) {
            Some(Meaning::One) => Some(Decimal::ONE),
            Some(Meaning::Zero) => Some(Decimal(0)),
            Some(Meaning::Tie) => Some(even),
            Some(Meaning::Mirror) if cells.at(row, column).chosen.is_some() => None,
            _ => given(cells, row, column),
        };
        let mut chart =
            Chart { cells: vec![vec![even; cells.size()]; cells.size()], is_percent: self.is_percent };
        for (row, column) in cells.all() {
            let (each, mirror) = (cells.at(row, column), cells.at(column, row));
            let [first, second] = [row, column].map(|index| move || excerpt(&cells.names[index]));
            let found = || excerpt(each.typed);
            let fault = match (each.symbol, mirror.symbol) {
                (Symbol::Score(won, lost), Symbol::Score(its_won, its_lost))
                    if row < column && (won, lost) != (its_lost, its_won) =>
                {
                    Some(ErrorKind::ScoresDiffer {
                        first: first().into(),
                        second: second().into(),
                        forward: found().into(),
                        backward: excerpt(mirror.typed).into(),
                    })
                }
                // 0.6 beside 40% is more likely 60% than 0.6%.
                (Symbol::Number(number), _) if self.is_percent && (1..Decimal::ONE.0).contains(&number.0) => {
                    Some(ErrorKind::MixedCells { found: found() })
                }
                _ if row == column || own(row, column).is_some() => None,
                (Symbol::Unknown, _) if each.chosen.is_none() => Some(match Decimal::read(each.typed) {
                    Err(too_large @ ErrorKind::NumberTooLarge { .. }) => too_large,
                    _ => ErrorKind::UnknownCell { found: found() },
                }),
                _ if meaning(row, column) != Some(Meaning::Mirror) => {
                    Some(ErrorKind::MixedCells { found: found() })
                }
                _ if row < column
                    && !repair
                    && meaning(column, row) == Some(Meaning::Mirror)
                    && own(column, row).is_none() =>
                {
                    Some(ErrorKind::EmptyPair { first: first(), second: second() })
                }
                _ => None,
            };
            if let Some(kind) = fault {
                errors.push(kind.at(Place::Matchup { row: row + 1, column: column + 1 }));
            }
            let mirrored = || own(column, row).map(|mirror| Decimal(self.total.0 - mirror.0));
            chart.cells[row][column] = own(row, column).or_else(mirrored).unwrap_or(even);
        }
        chart
    }
}

/// A cell's own number, or the one that a score in its mirror gives it.
fn given(cells: &Cells, row: usize, column: usize) -> Option<Decimal> {
    match (cells.at(row, column).symbol, cells.at(column, row).symbol) {
        (Symbol::Blank, Symbol::Score(_, lost)) => Some(lost),
        (own, _) => own.number(),
    }
}

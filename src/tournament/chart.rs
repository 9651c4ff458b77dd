//! A table's own numbers: win rates, scores or multipliers. The higher of two mirrored cells wins.

use serde::{Deserialize, Serialize};

use super::draft::{BEATS, LOSES, TIES};
use crate::input_error::ErrorKind;
pub use crate::typed::decimal::Decimal;
use crate::typed::text;

const HUNDRED: Decimal = Decimal::whole(100);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Chart {
    pub cells: Vec<Vec<Decimal>>,
    /// The cells are written with `%`.
    pub is_percent: bool,
}

impl Chart {
    /// Who wins each pair, in the judge's numbers. The chart must be square.
    pub fn matrix(&self) -> Vec<Vec<u8>> {
        let size = self.cells.len();
        let cell = |row: usize, column: usize| match self.margin(row, column) {
            1.. => BEATS,
            0 => TIES,
            _ => LOSES,
        };
        (0..size).map(|row| (0..size).map(|column| cell(row, column)).collect()).collect()
    }

    pub fn text(&self, number: Decimal) -> String {
        format!("{number}{}", if self.is_percent { "%" } else { "" })
    }

    /// What every cell and its mirror add up to, as win rates do to 1.
    pub fn total(&self) -> Option<Decimal> {
        let sum = |(row, column): (usize, usize)| self.cells[row][column].0 + self.cells[column][row].0;
        // Each of the two may have been rounded.
        let is_constant = self.pairs().all(|pair| sum(pair).abs_diff(sum((0, 0))) <= 1);
        is_constant.then(|| Decimal(sum((0, 0))))
    }

    /// Each row's mean against the others. Only where the pairs have a total does that rank them as their margins do.
    pub fn averages(&self) -> Option<Vec<f64>> {
        let others = self.cells.len() - 1;
        let mean = |(index, row): (usize, &Vec<Decimal>)| {
            Decimal(row.iter().map(|cell| cell.0).sum::<i64>() - row[index].0).to_f64() / others as f64
        };
        (others > 0 && self.total().is_some()).then(|| self.cells.iter().enumerate().map(mean).collect())
    }

    fn margin(&self, row: usize, column: usize) -> i64 {
        self.cells[row][column].0 - self.cells[column][row].0
    }

    /// With the diagonal.
    fn pairs(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        (0..self.cells.len()).flat_map(|row| (0..=row).map(move |column| (row, column)))
    }

    /// Where the pairs have a total, the mirror changes to keep it. A score, as in 6-4, gives both.
    pub(super) fn set(
        &mut self,
        row: usize,
        column: usize,
        typed: &str,
        repair: bool,
    ) -> Result<(), ErrorKind> {
        let typed = text::plain(typed);
        let score = typed
            .split_once(['-', ':'])
            .and_then(|(own, other)| Decimal::read(own).ok().zip(Decimal::read(other).ok()));
        if let Some((own, other)) = score.filter(|_| row != column) {
            (self.cells[row][column], self.cells[column][row]) = self.on_scale(own, other)?;
            return Ok(());
        }
        let number = self.read(typed.trim(), repair)?;
        if let Some(total) = self.total() {
            // Win rates end at 0 and at their total. Margins, whose total is 0, have no end.
            let has_ends = total.0 > 0 && self.cells.iter().flatten().all(|cell| cell.0 >= 0);
            if has_ends && !(0..=total.0).contains(&number.0) {
                return Err(ErrorKind::PastTotal { found: self.text(number), total: self.text(total) });
            }
            self.cells[column][row] = Decimal(total.0 - number.0).checked(number)?;
        }
        self.cells[row][column] = number;
        Ok(())
    }

    /// Among rates out of 1, `60%` is 0.6. Among rates out of 100, a bare `0.6` could be either, unless
    /// the chart has others as small; its repair is 60.
    fn read(&self, typed: &str, repair: bool) -> Result<Decimal, ErrorKind> {
        let number = Decimal::read(typed.trim_end_matches('%'))?;
        let is_small = |number: &Decimal| (1..Decimal::ONE.0).contains(&number.0);
        let is_doubtful = is_small(&number) && !self.cells.iter().flatten().any(is_small);
        match (self.total(), typed.ends_with('%')) {
            (Some(Decimal::ONE), true) if !self.is_percent => Ok(Decimal(number.0 / 100)),
            (Some(HUNDRED), false) if is_doubtful => {
                let meant = Decimal(number.0 * 100);
                let doubt = ErrorKind::RateScale { found: number.to_string(), meant: meant.to_string() };
                repair.then_some(meant).ok_or(doubt)
            }
            _ => Ok(number),
        }
    }

    /// Among win rates, a score of 6-4 is 60% and 40%.
    fn on_scale(&self, own: Decimal, other: Decimal) -> Result<(Decimal, Decimal), ErrorKind> {
        let is_of_rates = |total: &Decimal| [Decimal::ONE, HUNDRED].contains(total);
        let games = own.to_f64() + other.to_f64();
        let Some(total) = self.total().filter(|total| is_of_rates(total) && games > 0.0) else {
            return Ok((own, other));
        };
        let rate = Decimal::from_f64(total.to_f64() * own.to_f64() / games)?;
        Ok((rate, Decimal(total.0 - rate.0)))
    }

    /// A flip swaps the two cells. A tie that is broken gets the chart's narrowest win.
    pub(super) fn set_outcome(&mut self, row: usize, column: usize, outcome: u8) {
        let (own, mirror) = (self.cells[row][column], self.cells[column][row]);
        let (high, low) = match outcome {
            TIES => (self.tie_for(own, mirror), self.tie_for(own, mirror)),
            _ if own == mirror => self.narrowest_win(),
            _ => (own.max(mirror), own.min(mirror)),
        };
        (self.cells[row][column], self.cells[column][row]) =
            if outcome == LOSES { (low, high) } else { (high, low) };
    }

    fn tie_for(&self, own: Decimal, mirror: Decimal) -> Decimal {
        self.usual_tie().unwrap_or(Decimal(own.0.midpoint(mirror.0)))
    }

    /// The number that most of its tied pairs hold.
    fn usual_tie(&self) -> Option<Decimal> {
        let tied = self.pairs().filter(|&(row, column)| self.margin(row, column) == 0);
        let mut numbers: Vec<_> = tied.map(|(row, column)| self.cells[row][column]).collect();
        numbers.sort_unstable();
        numbers.chunk_by(|a, b| a == b).max_by_key(|same| same.len()).map(|same| same[0])
    }

    fn narrowest_win(&self) -> (Decimal, Decimal) {
        let decided = self.pairs().filter(|&(row, column)| self.margin(row, column) != 0);
        let pair = decided.min_by_key(|&(row, column)| self.margin(row, column).abs());
        let (tie, size) = (self.cells[0][0].0, self.cells[0][0].0.abs().max(Decimal::HALF.0));
        let (own, mirror) = pair
            .map_or((Decimal(tie + size / 5), Decimal(tie - size / 5)), |(row, column)| {
                (self.cells[row][column], self.cells[column][row])
            });
        (own.max(mirror), own.min(mirror))
    }

    /// The newcomer ties with everything.
    pub(super) fn add_gesture(&mut self) {
        let tie = self.usual_tie().unwrap_or_default();
        self.cells.iter_mut().for_each(|row| row.push(tie));
        self.cells.push(vec![tie; self.cells.len() + 1]);
    }

    pub(super) fn remove_gesture(&mut self, index: usize) {
        self.cells.remove(index);
        for row in &mut self.cells {
            row.remove(index);
        }
    }
}

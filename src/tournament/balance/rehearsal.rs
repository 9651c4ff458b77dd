//! A stage of [the exact search](super::pivoting), in floating point.
//!
//! The search may wander for hundreds of pivots, and with long numbers each is dear. A rehearsal finds
//! where it ends, so that the exact search can go straight there. Nothing relies on it being right.

use crate::budget::{Budget, OutOfBudget};
use crate::random::Random;

/// A sum that is a smaller share of its terms is rounding error.
const NOISE: f64 = 1e-13;
/// For each gesture. Rounding can make the method cycle.
const MOST_PIVOTS: usize = 6;

pub(super) struct Rehearsal {
    /// Skew-symmetric. The last row and column hold the easing.
    entries: Vec<Vec<f64>>,
    /// Whether each gesture's variables have changed places since the start.
    pub is_exchanged: Vec<bool>,
}

impl Rehearsal {
    pub fn new(size: usize, entry: impl Fn(usize, usize) -> f64) -> Self {
        let mut rehearsal =
            Self { entries: vec![vec![0.0; size + 1]; size + 1], is_exchanged: vec![false; size] };
        for row in 0..size {
            (0..row).for_each(|column| rehearsal.set(row, column, entry(row, column)));
        }
        rehearsal
    }

    /// Exchanges as many of these gestures as it can, by the largest pivots.
    pub fn start_from(&mut self, guess: &[usize], budget: &mut Budget) -> Result<(), OutOfBudget> {
        loop {
            let left = || guess.iter().copied().filter(|&gesture| !self.is_exchanged[gesture]);
            let pairs = left().flat_map(|row| left().map(move |column| [row, column]));
            let entry = |[row, column]: [usize; 2]| self.entries[row][column];
            let Some(pair) = least(pairs.filter(|&pair| entry(pair) > 0.0), |pair| -entry(pair)) else {
                return Ok(());
            };
            self.exchange(pair, budget)?;
        }
    }

    /// Pivots until a column has no negative entry, and gives it. `None` if it loses its way.
    pub fn settle(&mut self, budget: &mut Budget) -> Result<Option<usize>, OutOfBudget> {
        let (size, mut random) = (self.is_exchanged.len(), Random::new(0));
        (0..size).for_each(|row| self.set(row, size, 1.0 + random.fraction()));
        let Some(gesture) = (0..size).min_by_key(|&column| self.negative_rows(column).count()) else {
            return Ok(None);
        };
        for _ in 0..MOST_PIVOTS * size {
            if let Some(column) = (0..size).find(|&column| self.negative_rows(column).next().is_none()) {
                return Ok(Some(column));
            }
            let Some(pair) = self.next_pivot(gesture) else { break };
            self.exchange(pair, budget)?;
        }
        Ok(None)
    }

    fn next_pivot(&self, gesture: usize) -> Option<[usize; 2]> {
        let (entries, easing) = (&self.entries, self.is_exchanged.len());
        let need = |row: usize| entries[row][gesture] / entries[row][easing];
        let tightest = least(self.negative_rows(gesture), need)?;
        let eased = |row: usize| entries[row][gesture] - need(tightest) * entries[row][easing];
        Some([tightest, least(self.negative_rows(tightest), |row| eased(row) / entries[tightest][row])?])
    }

    fn negative_rows(&self, column: usize) -> impl Iterator<Item = usize> {
        (0..self.is_exchanged.len()).filter(move |&row| self.entries[row][column] < 0.0)
    }

    fn exchange(
        &mut self,
        pair @ [first, second]: [usize; 2],
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        let (size, pivot) = (self.entries.len(), self.entries[first][second]);
        let [of_first, of_second] = pair.map(|row| self.entries[row].clone());
        for row in 0..size {
            let [by_first, by_second] = [of_first[row] / pivot, of_second[row] / pivot];
            for column in 0..row {
                let (old, added, taken) =
                    (self.entries[row][column], by_second * of_first[column], by_first * of_second[column]);
                let sum = old + added - taken;
                let is_noise = sum.abs() < NOISE * (old.abs() + added.abs() + taken.abs());
                self.set(row, column, if is_noise { 0.0 } else { sum });
            }
        }
        for other in (0..size).filter(|other| !pair.contains(other)) {
            self.set(first, other, of_second[other] / pivot);
            self.set(second, other, -of_first[other] / pivot);
        }
        self.set(second, first, 1.0 / pivot);
        pair.into_iter().for_each(|gesture| self.is_exchanged[gesture] ^= true);
        budget.spend(5 * (size * size) as u64)
    }

    #[inline(always)]
    fn set(&mut self, row: usize, column: usize, entry: f64) {
        (self.entries[row][column], self.entries[column][row]) = (entry, -entry);
    }
}

fn least<T: Copy>(items: impl Iterator<Item = T>, key: impl Fn(T) -> f64) -> Option<T> {
    items.min_by(|&one, &other| key(one).total_cmp(&key(other)))
}

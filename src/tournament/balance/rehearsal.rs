//! [The exact search](super::pivoting), in floating point.
//!
//! The search may wander for hundreds of pivots, and with long numbers each is dear. A rehearsal finds
//! where it ends, so that exact arithmetic can go straight there. Nothing relies on it being right.

use num_bigint::BigInt;
use num_traits::float::FloatCore;

use super::centre::central_weights;
use super::rough::Rough;
use crate::budget::{Budget, OutOfBudget};
use crate::random::Random;

/// With numbers longer than this, a rehearsal costs less than the pivots that it saves.
pub(super) const LONG_BITS: u64 = 300;
/// For each gesture. Rounding can make the method cycle.
const MOST_PIVOTS: usize = 20;

pub(super) struct Rehearsal {
    /// Skew-symmetric. The last row and column hold the easing.
    entries: Vec<Vec<Rough>>,
    /// The gestures that are not settled.
    open: Vec<usize>,
    /// Whether each gesture's variables have changed places since the start.
    pub is_exchanged: Vec<bool>,
}

impl Rehearsal {
    pub fn new(size: usize, entry: impl Fn(usize, usize) -> Rough) -> Self {
        let entries = vec![vec![Rough::default(); size + 1]; size + 1];
        let mut rehearsal = Self { entries, open: (0..size).collect(), is_exchanged: vec![false; size] };
        for row in 0..size {
            (0..row).for_each(|column| rehearsal.set(row, column, entry(row, column)));
        }
        rehearsal
    }

    /// Exchanges as many of these gestures as it can, by the largest pivots.
    fn start_from(&mut self, guess: &[usize], budget: &mut Budget) -> Result<(), OutOfBudget> {
        let mut left = guess.to_vec();
        loop {
            let pairs = left.iter().flat_map(|&row| left.iter().map(move |&column| [row, column]));
            let entry = |[row, column]: [usize; 2]| self.get(row, column);
            let Some(pair) = least(pairs.filter(|&pair| entry(pair) > 0.0), |pair| -entry(pair)) else {
                return Ok(());
            };
            self.exchange(pair, budget)?;
            left.retain(|gesture| !pair.contains(gesture));
        }
    }

    /// Goes through every stage. `None` if it loses its way.
    pub fn widest_weights(
        mut self,
        guess: &[usize],
        budget: &mut Budget,
    ) -> Result<Option<Vec<BigInt>>, OutOfBudget> {
        self.start_from(guess, budget)?;
        let mut directions = Vec::new();
        while !self.open.is_empty() {
            let Some(column) = self.settle(budget)? else { return Ok(None) };
            let mut direction: Vec<_> = (0..self.size()).map(|row| self.get(row, column)).collect();
            direction[column] = 1.0;
            self.open.retain(|&open| direction[open] == 0.0);
            self.is_exchanged[column] ^= true;
            directions.push(whole_numbers(&direction));
        }
        central_weights(&directions, &self.is_exchanged, budget).map(Some)
    }

    /// Pivots until a column has no negative entry in an open row, and gives it. `None` if it loses its way.
    pub fn settle(&mut self, budget: &mut Budget) -> Result<Option<usize>, OutOfBudget> {
        let (size, mut random) = (self.size(), Random::new(0));
        (0..size).for_each(|row| self.set(row, size, Rough::whole(random.between(1 << 40, 1 << 41) as i64)));
        let Some(&gesture) = self.open.iter().min_by_key(|&&column| self.negative_rows(column).count())
        else {
            return Ok(None);
        };
        for _ in 0..MOST_PIVOTS * self.open.len() {
            if let Some(column) = self.settled_column() {
                return Ok(Some(column));
            }
            let Some(pair) = self.next_pivot(gesture) else { break };
            self.exchange(pair, budget)?;
        }
        Ok(None)
    }

    fn settled_column(&self) -> Option<usize> {
        self.open.iter().copied().find(|&column| self.negative_rows(column).next().is_none())
    }

    fn next_pivot(&self, gesture: usize) -> Option<[usize; 2]> {
        let easing = self.size();
        let need = |row: usize| self.get(row, gesture) / self.get(row, easing);
        let tightest = least(self.negative_rows(gesture), need)?;
        let eased = |row: usize| self.get(row, gesture) - need(tightest) * self.get(row, easing);
        Some([tightest, least(self.negative_rows(tightest), |row| eased(row) / self.get(tightest, row))?])
    }

    fn negative_rows(&self, column: usize) -> impl Iterator<Item = usize> {
        self.open.iter().copied().filter(move |&row| self.get(row, column) < 0.0)
    }

    fn exchange(
        &mut self,
        pair @ [first, second]: [usize; 2],
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        let (size, reciprocal) = (self.entries.len(), self.entries[first][second].reciprocal());
        let [of_first, of_second] = pair.map(|row| self.entries[row].clone());
        let others = (0..size).filter(|index| !pair.contains(index));
        let changed =
            others.filter(|&index| of_first[index].value() != 0.0 || of_second[index].value() != 0.0);
        let (open, closed): (Vec<_>, Vec<_>) = changed.partition(|index| self.open.contains(index));
        let changed = [&closed[..], &open].concat();
        let factors = |row: usize| [of_second[row] * reciprocal, -of_first[row] * reciprocal];
        // An entry between two settled gestures is never read again.
        for (place, &row) in changed.iter().enumerate().skip(closed.len()) {
            let [to_first, to_second] = factors(row);
            for &column in &changed[..place] {
                let entry = self.entries[row][column];
                let entry = entry.plus_products([to_first, of_first[column]], [to_second, of_second[column]]);
                self.set(row, column, entry);
            }
        }
        for &row in &changed {
            let [to_first, to_second] = factors(row);
            self.set(first, row, to_first);
            self.set(second, row, to_second);
        }
        self.set(second, first, reciprocal);
        pair.into_iter().for_each(|gesture| self.is_exchanged[gesture] ^= true);
        budget.spend((100 * size + 8 * open.len() * (open.len() + 2 * closed.len())) as u64)
    }

    fn size(&self) -> usize {
        self.is_exchanged.len()
    }

    #[inline(always)]
    fn get(&self, row: usize, column: usize) -> f64 {
        self.entries[row][column].value()
    }

    #[inline(always)]
    fn set(&mut self, row: usize, column: usize, entry: Rough) {
        (self.entries[row][column], self.entries[column][row]) = (entry, -entry);
    }
}

fn least<T: Copy>(items: impl Iterator<Item = T>, key: impl Fn(T) -> f64) -> Option<T> {
    items.min_by(|&one, &other| key(one).total_cmp(&key(other)))
}

/// In the same proportions.
fn whole_numbers(numbers: &[f64]) -> Vec<BigInt> {
    let powers = numbers.iter().filter(|&&number| number != 0.0).map(|number| number.integer_decode().1);
    let lowest = powers.min().unwrap_or(0);
    let whole = |number: &f64| {
        let (digits, power, sign) = number.integer_decode();
        (BigInt::from(digits) * sign) << (power - lowest).max(0)
    };
    numbers.iter().map(whole).collect()
}

//! An exact search for an optimal mix that uses every usable gesture. It takes over where floating
//! point can't tell: when there are several mixes, or a share or a difference is tiny.
//!
//! A gesture has two variables: its weight, and its shortfall, which is how badly it does against
//! all the weights. Weights are optimal when no variable is negative. Optimal weights that make one
//! of a gesture's variables positive *settle* it: the other is then 0 in every optimal mix. From
//! there on the gesture can be ignored, since a small enough step leaves its variable positive. So
//! each stage settles a smaller game, as in the proof of Tucker's theorem.

use num_bigint::{BigInt, Sign};
use num_traits::Signed;

use super::Margins;
use super::centre::central_weights;
use super::rehearsal::{LONG_BITS, Rehearsal};
use super::rough::Rough;
use super::tableau::Tableau;
use crate::budget::{Budget, OutOfBudget};
use crate::random::Random;

struct Search {
    /// One variable of each gesture in terms of the other ones. A last column holds the easing.
    tableau: Tableau,
    /// Whether a gesture's row is its weight and its column its shortfall, or the reverse.
    row_is_weight: Vec<bool>,
    /// The gestures that are not settled.
    open: Vec<usize>,
    random: Random,
}

/// The nearer `guess` is to the gestures of an optimal mix, the shorter the search.
pub(super) fn widest_weights(
    margins: &Margins,
    guess: &[usize],
    budget: &mut Budget,
) -> Result<Vec<BigInt>, OutOfBudget> {
    let size = margins.size();
    let mut search = Search {
        tableau: Tableau::new(size + 1, |row, column| if row < size { margins.rows[column][row] } else { 0 }),
        row_is_weight: vec![false; size],
        open: (0..size).collect(),
        random: Random::new(0),
    };
    search.exchange_all(guess.to_vec(), budget)?;

    // For each stage, how every gesture's positive variable changes.
    let mut directions = Vec::new();
    while !search.open.is_empty() {
        budget.report((size - search.open.len()) as u64, size as u64);
        let column = search.settle(budget)?;
        let mut direction = search.tableau.column(column);
        direction.truncate(size);
        direction[column].clone_from(search.tableau.denominator());
        search.open.retain(|&open| !direction[open].is_positive());
        // Its positive variable is its column's, where that of the others is their row's.
        search.row_is_weight[column] ^= true;
        directions.push(direction);
    }
    central_weights(&directions, &search.row_is_weight, budget)
}

impl Search {
    fn exchange(&mut self, pair: [usize; 2], budget: &mut Budget) -> Result<(), OutOfBudget> {
        pair.into_iter().for_each(|gesture| self.row_is_weight[gesture] ^= true);
        let easing = self.row_is_weight.len();
        self.tableau.exchange(pair, &[&self.open[..], &[easing]].concat(), budget)
    }

    /// As many of them as can be.
    fn exchange_all(&mut self, mut gestures: Vec<usize>, budget: &mut Budget) -> Result<(), OutOfBudget> {
        while let Some(pair) = self.tableau.take_pair(&mut gestures) {
            self.exchange(pair, budget)?;
        }
        Ok(())
    }

    /// Goes straight to where a rehearsal of this stage ends.
    fn follow_rehearsal(&mut self, budget: &mut Budget) -> Result<(), OutOfBudget> {
        let (open, tableau) = (&self.open, &self.tableau);
        budget.spend(50 * open.len().pow(2) as u64)?;
        let entry = |row: usize, column: usize| {
            Rough::entry(&tableau.get(open[row], open[column]), tableau.denominator())
        };
        let mut rehearsal = Rehearsal::new(open.len(), entry);
        if rehearsal.settle(budget)?.is_none() {
            return Ok(());
        }
        let exchanged = open.iter().zip(rehearsal.is_exchanged).filter(|&(_, is_exchanged)| is_exchanged);
        self.exchange_all(exchanged.map(|(&gesture, _)| gesture).collect(), budget)
    }

    fn negative_rows(&self, column: usize) -> impl Iterator<Item = usize> {
        self.open.iter().copied().filter(move |&row| self.tableau.sign(row, column) == Sign::Minus)
    }

    fn nearest_to_settled(&self) -> usize {
        let nearest = self.open.iter().copied().min_by_key(|&column| self.negative_rows(column).count());
        nearest.expect("a stage has an open gesture")
    }

    /// Pivots until a column has no negative entry in an open row, and returns that column.
    ///
    /// It is the parametric self-dual simplex method. A multiple of an easing is added to one
    /// gesture's column so that no row is negative, and each pivot lets that multiple shrink. The
    /// easing is random so that rows don't tie, which is what could make the method cycle.
    fn settle(&mut self, budget: &mut Budget) -> Result<usize, OutOfBudget> {
        let is_settled = self.negative_rows(self.nearest_to_settled()).next().is_none();
        if !is_settled && self.tableau.denominator().bits() > LONG_BITS {
            self.follow_rehearsal(budget)?;
        }
        let (size, gesture) = (self.row_is_weight.len(), self.nearest_to_settled());
        for row in 0..size {
            let easing = self.tableau.denominator() * self.random.between(1 << 40, 1 << 41);
            self.tableau.set(row, size, easing);
        }
        loop {
            budget.spend(500 * size as u64)?;
            if let Some(&column) =
                self.open.iter().find(|&&column| self.negative_rows(column).next().is_none())
            {
                return Ok(column);
            }
            let (values, easing) = (self.tableau.column(gesture), self.tableau.column(size));
            let tightest =
                least(self.negative_rows(gesture), |row| [values[row].clone(), easing[row].clone()]);
            let eased = |row: usize| &values[row] * &easing[tightest] - &values[tightest] * &easing[row];
            // The gesture's own row is not among them: its entry mirrors a negative one.
            let falling = self.negative_rows(tightest);
            let blocking = least(falling, |row| [eased(row), self.tableau.get(tightest, row)]);
            self.exchange([tightest, blocking], budget)?;
        }
    }
}

/// The row with the least ratio, which is a numerator and a positive denominator.
fn least(rows: impl Iterator<Item = usize>, ratio: impl Fn(usize) -> [BigInt; 2]) -> usize {
    let least = rows.map(|row| (row, ratio(row))).min_by(|(_, [a, b]), (_, [c, d])| (a * d).cmp(&(c * b)));
    least.expect("every column has a negative row").0
}

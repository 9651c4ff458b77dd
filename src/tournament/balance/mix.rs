//! The optimal mix: guessed in floating point, and then worked out and checked in whole numbers.
//!
//! The check is strict complementarity: each gesture either has a share and breaks even against the
//! mix, or has none and loses to it. An optimal mix can't use a gesture that loses to another, so
//! that proves which gestures are unused. The optimal mixes near this one are then all those on the
//! same gestures against which they break even, so it is unique when only one weight is free.

use std::cmp::Reverse;

use num_bigint::{BigInt, Sign};
use num_integer::Integer;
use num_traits::{One, Signed, Zero};
use serde::{Deserialize, Serialize};

use super::centre::ratio;
use super::kernel::Kernel;
use super::rehearsal::{LONG_BITS, Rehearsal};
use super::rough::Rough;
use super::tableau::product_work;
use super::{Margins, estimate, pivoting, symmetry};
use crate::budget::OutOfBudget;
use crate::tournament::Gesture;
use crate::{Budget, Error};

/// A chart's fractions say less than its decimals once their common denominator passes this.
const LARGEST_CHART_DENOMINATOR: u32 = 9_999;
/// Free weights are rounded to each number of steps up to this, and then to far more at a time.
const FEW_STEPS: u32 = 12;

/// Shares against which no gesture has a positive expected margin. Where there are several, it is
/// one near their middle, which uses every usable gesture and gives alike gestures the same share.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Mix {
    pub shares: Vec<f64>,
    /// The same exactly, as `1/3`, `0` or `1`: always for a plain table, and for a chart if short.
    pub fractions: Option<Vec<String>>,
    pub unique: bool,
    /// The gestures that no optimal mix uses.
    pub unused: Vec<Gesture>,
}

impl Margins {
    /// The floating-point guess can't be interrupted: at 128 gestures it takes a tenth of a second.
    ///
    /// # Errors
    /// [`Error::Undecided`] if the budget runs out, or rather than give a mix that failed its check.
    pub fn mix(&self, budget: &mut Budget) -> Result<Mix, Error> {
        let likely = self.likely_weights(budget)?;
        let guess = used_by(&likely);
        let mut kernel = Kernel::new(self, &largest_first(&likely), budget)?;
        let mut weights = kernel.weights(|free| likely[free].clone(), budget)?;
        if !self.is_settled_by(&weights, budget)? {
            weights = pivoting::widest_weights(self, &guess, budget)?;
        }
        let used = used_by(&weights);
        if used != guess {
            kernel = Kernel::new(self, &used, budget)?;
        }
        let unique = kernel.free.len() == 1;
        if !unique {
            if !self.has_long_pivots() {
                weights = self.simplified(weights, &kernel, budget)?;
            }
            weights = symmetry::averaged(self, &weights, budget)?;
        }
        if !self.is_settled_by(&weights, budget)? || used_by(&weights) != used {
            return Err(Error::Undecided);
        }

        let total: BigInt = weights.iter().sum();
        budget.spend(self.size() as u64 * 100 * total.bits())?;
        let is_short = || {
            &total / weights.iter().fold(total.clone(), |unit, weight| gcd(weight, &unit))
                <= LARGEST_CHART_DENOMINATOR.into()
        };
        Ok(Mix {
            shares: weights.iter().map(|weight| ratio(weight, &total, 0)).collect(),
            fractions: (self.is_plain() || is_short())
                .then(|| weights.iter().map(|weight| fraction(weight, &total)).collect()),
            unique,
            unused: (0..self.size()).filter(|&gesture| weights[gesture].is_zero()).map(Gesture::at).collect(),
        })
    }

    /// Weights near those of a mix that uses every usable gesture. Nothing relies on them being right.
    fn likely_weights(&self, budget: &mut Budget) -> Result<Vec<BigInt>, OutOfBudget> {
        let size = self.size();
        if self.is_even() {
            return Ok(vec![BigInt::one(); size]);
        }
        let used = estimate::likely_used(self, budget)?;
        if self.has_long_pivots() {
            let rehearsal = Rehearsal::new(size, |row, column| Rough::whole(self.rows[column][row]));
            if let Some(weights) = rehearsal.widest_weights(&used, budget)? {
                return Ok(weights);
            }
        }
        Ok((0..size).map(|gesture| u8::from(used.contains(&gesture)).into()).collect())
    }

    /// Then exact pivots are dear, and the fractions are too long to show.
    fn has_long_pivots(&self) -> bool {
        self.size() as u64 / 2 * BigInt::from(self.largest()).bits() > LONG_BITS
    }

    /// Whether the weights are optimal and strictly complementary.
    fn is_settled_by(&self, weights: &[BigInt], budget: &mut Budget) -> Result<bool, OutOfBudget> {
        for (row, weight) in self.rows.iter().zip(weights) {
            budget.spend(row.len() as u64 * (40 + weight.bits() / 16))?;
            let expected: BigInt = row.iter().zip(weights).map(|(&margin, weight)| weight * margin).sum();
            if !matches!(
                (weight.sign(), expected.sign()),
                (Sign::Plus, Sign::NoSign) | (Sign::NoSign, Sign::Minus)
            ) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Rounds the free weights as coarsely as the check allows, for the sake of short fractions.
    fn simplified(
        &self,
        weights: Vec<BigInt>,
        kernel: &Kernel,
        budget: &mut Budget,
    ) -> Result<Vec<BigInt>, OutOfBudget> {
        let largest = kernel.free.iter().map(|&free| &weights[free]).fold(&BigInt::ZERO, Ord::max);
        let mut steps = BigInt::one();
        while steps < *largest {
            budget.spend(kernel.free.len() as u64 * product_work(largest))?;
            let rounded = kernel.weights(|free| (&weights[free] * &steps).div_ceil(largest), budget)?;
            if self.is_settled_by(&rounded, budget)? {
                return Ok(rounded);
            }
            steps = if steps < FEW_STEPS.into() { steps + 1 } else { &steps << (steps.bits() / 4) };
        }
        Ok(weights)
    }
}

fn used_by(weights: &[BigInt]) -> Vec<usize> {
    (0..weights.len()).filter(|&gesture| weights[gesture].is_positive()).collect()
}

/// The order that leaves the smallest weights free. As a difference of large ones, they would be lost in rounding.
fn largest_first(weights: &[BigInt]) -> Vec<usize> {
    let mut used = used_by(weights);
    used.sort_by_key(|&gesture| Reverse(&weights[gesture]));
    used
}

/// The library's method is slow when one number is much the longer, so the first step is Euclid's.
fn gcd(number: &BigInt, positive: &BigInt) -> BigInt {
    (number % positive).gcd(positive)
}

fn fraction(weight: &BigInt, total: &BigInt) -> String {
    let unit = gcd(weight, total);
    let (numerator, denominator) = (weight / &unit, total / &unit);
    if denominator.is_one() { numerator.to_string() } else { format!("{numerator}/{denominator}") }
}

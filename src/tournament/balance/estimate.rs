//! A guess at which gestures an optimal mix uses, by linear programming in floating point.

use microlp::{ComparisonOp, OptimizationDirection, Problem};

use super::Margins;
use crate::budget::{Budget, OutOfBudget};
use crate::random::Random;

/// Margins are rounded to this share of the largest. Finer differences would only give the library
/// nearly singular bases.
const GRAIN: f64 = 1.0 / (1 << 20) as f64;
/// Each bound is moved by up to this, since the library has no other guard against cycling.
const JITTER: f64 = 1e-7;

/// Nothing relies on it being right, and it is empty if the library fails.
pub(super) fn likely_used(margins: &Margins, budget: &mut Budget) -> Result<Vec<usize>, OutOfBudget> {
    let size = margins.size();
    // The library can't be interrupted, so it is paid for beforehand.
    budget.spend(20_000 + 20 * (size as u64).pow(3))?;

    // With 2 added to every payoff, the mixes are the largest weights that hold each row to 1.
    let largest = margins.largest().max(1) as f64;
    let payoff = |margin: i64| 2.0 + (margin as f64 / largest / GRAIN).round() * GRAIN;
    let mut problem = Problem::new(OptimizationDirection::Maximize);
    let weights: Vec<_> = (0..size).map(|_| problem.add_var(1.0, (0.0, f64::INFINITY))).collect();
    let mut random = Random::new(0);
    for row in &margins.rows {
        let terms = weights.iter().zip(row).map(|(&weight, &margin)| (weight, payoff(margin)));
        problem.add_constraint(terms, ComparisonOp::Le, 1.0 + JITTER * random.fraction());
    }
    let Ok(solution) = problem.solve() else { return Ok(Vec::new()) };
    Ok((0..size).filter(|&gesture| solution[weights[gesture]] > JITTER).collect())
}

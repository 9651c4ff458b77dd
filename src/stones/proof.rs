//! A period's proof, and its use, as a student would check them.

use serde::Serialize;

use super::{Outcome, Period, Rules, Solution};

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Proof {
    pub period: Period,
    /// The length of the window that starts at the pre-period and recurs a period later. Powers
    /// have none: their period comes from remainders.
    pub window: Option<u64>,
    /// pile = preperiod + laps × period + remainder. The laps outgrow a JavaScript number.
    pub laps: String,
    /// The early cell that equals the pile.
    pub twin: u64,
    pub outcome: Outcome,
}

impl Proof {
    /// `survey` comes from [`Solution::survey`].
    pub fn new(rules: &Rules, survey: &Solution, pile: u64) -> Option<Self> {
        let period = survey.period()?;
        let twin = period.reduce(pile);
        let laps = ((pile - twin) / period.period).to_string();
        Some(Self { period, window: rules.moves.largest(), laps, twin, outcome: survey.outcome(twin) })
    }
}

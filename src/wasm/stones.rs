//! Positions and steps cross as `f64`: they are exact in it, and the page is spared `BigInt`.

use js_sys::{BigUint64Array, Uint8Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::pace::Pace;
use super::{Sent, receive, send, send_all};
use crate::formats::moves;
use crate::formats::stones::StoneDraft;
use crate::listings::{self, Line};
use crate::stones::trace::{self, FillStep, Reason, Trace};
use crate::stones::{Outcome, Solution};

#[wasm_bindgen(js_name = tidyStones)]
pub fn tidy_stones(draft: Ts<StoneDraft>) -> Sent<StoneDraft> {
    send(&receive(draft)?.tidied()?)
}

/// Which of 1 to `most` are moves.
#[wasm_bindgen(js_name = smallMoves)]
pub fn small_moves(set: &str, most: u32) -> Result<Vec<u32>, JsValue> {
    Ok(moves::read(set)?.up_to(most.into()).into_iter().map(|take| take as u32).collect())
}

/// The set with `take` put in or taken out. An endless set keeps only its moves up to `most`.
#[wasm_bindgen(js_name = toggleMove)]
pub fn toggle_move(set: &str, take: u32, most: u32) -> Result<String, JsValue> {
    Ok(moves::toggled(&moves::read(set)?, take.into(), most.into())?.to_string())
}

#[wasm_bindgen(js_name = stoneListing)]
pub fn stone_listing(draft: Ts<StoneDraft>) -> Result<Vec<Ts<Line>>, JsValue> {
    let (rules, pile) = receive(draft)?.validate()?;
    send_all(&listings::stones(&rules, pile))
}

/// The solution as an array that a worker can post, for [`StoneGame::new`].
#[wasm_bindgen(js_name = solveStones)]
pub fn solve_stones(draft: Ts<StoneDraft>, pace: Pace) -> Result<BigUint64Array, JsValue> {
    let (rules, pile) = receive(draft)?.validate()?;
    Ok(Solution::new(&rules, pile, &mut pace.budget())?.pack()[..].into())
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StoneSummary {
    outcome: Outcome,
    last_cell: u64,
    last_step: u64,
    /// The pile is past the last cell.
    beyond_table: bool,
}

#[wasm_bindgen]
pub struct StoneGame {
    pub(super) solution: Solution,
    trace: Trace,
}

#[wasm_bindgen]
impl StoneGame {
    #[wasm_bindgen(constructor)]
    pub fn new(packed: &BigUint64Array) -> Result<Self, JsError> {
        let solution =
            Solution::unpack(&packed.to_vec()).ok_or_else(|| JsError::new("not a packed solution"))?;
        Ok(Self { trace: Trace::new(&solution), solution })
    }

    pub fn summary(&self) -> Sent<StoneSummary> {
        let (pile, last_cell) = (self.solution.pile(), self.trace.last_cell());
        send(&StoneSummary {
            outcome: self.solution.outcome(pile),
            last_cell,
            last_step: self.trace.last_step(&self.solution),
            beyond_table: pile > last_cell,
        })
    }

    pub fn step(&self, step: f64) -> Sent<FillStep> {
        send(&self.trace.step(&self.solution, step as u64))
    }

    pub fn reason(&self, cell: f64) -> Sent<Reason> {
        send(&trace::reason(&self.solution, self.cell(cell)))
    }

    /// For each cell of `from..to`, 1 for a win and 0 for a loss.
    pub fn cells(&self, from: f64, to: f64) -> Uint8Array {
        let cells = from as u64..(to as u64).min(self.trace.last_cell() + 1);
        let wins: Vec<u8> = cells.map(|cell| (self.solution.outcome(cell) == Outcome::Win).into()).collect();
        wins[..].into()
    }

    fn cell(&self, cell: f64) -> u64 {
        (cell as u64).min(self.trace.last_cell())
    }
}

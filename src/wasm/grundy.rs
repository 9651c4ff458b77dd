use js_sys::BigUint64Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::pace::Pace;
use super::{Sent, receive, send};
use crate::formats::stones::{StoneDraft, read_piles};
use crate::limits;
use crate::stones::Outcome;
use crate::stones::grundy::{Grundy, Mex};
use crate::stones::trace::Look;

const MOVES_SHOWN: usize = 8;

/// The values as an array that a worker can post, for [`PileGame::new`].
#[wasm_bindgen(js_name = solvePiles)]
pub fn solve_piles(draft: Ts<StoneDraft>, piles: Vec<String>, pace: Pace) -> Result<BigUint64Array, JsValue> {
    let (rules, _) = receive(draft)?.validate()?;
    Ok(Grundy::new(&rules, &read_piles(&piles)?, &mut pace.budget())?.pack()[..].into())
}

/// Checks typed piles, and gives them back as plain digits.
#[wasm_bindgen(js_name = tidyPiles)]
pub fn tidy_piles(piles: Vec<String>) -> Result<Vec<String>, JsValue> {
    Ok(read_piles(&piles)?.iter().map(u64::to_string).collect())
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PileSum {
    values: Vec<u16>,
    sum: u16,
    outcome: Outcome,
    last_cell: u64,
    winning: Option<WinningMove>,
}

#[derive(Serialize, Tsify)]
pub struct WinningMove {
    /// From 1.
    pile: usize,
    take: String,
    /// The pile's value afterwards.
    value: u16,
}

#[derive(Serialize, Tsify)]
pub struct MexStep {
    mex: Mex,
    looks: Vec<Look>,
}

#[wasm_bindgen]
pub struct PileGame {
    grundy: Grundy,
    piles: Vec<u64>,
}

#[wasm_bindgen]
impl PileGame {
    #[wasm_bindgen(constructor)]
    pub fn new(packed: &BigUint64Array, piles: Vec<String>) -> Result<Self, JsValue> {
        let grundy = Grundy::unpack(&packed.to_vec()).ok_or_else(|| JsError::new("not packed values"))?;
        Ok(Self { grundy, piles: read_piles(&piles)? })
    }

    pub fn sum(&self) -> Sent<PileSum> {
        let Self { grundy, piles } = self;
        let winning = grundy.winning_moves(piles).next().map(|found| WinningMove {
            pile: found.pile,
            take: found.take.to_string(),
            value: grundy.value(piles[found.pile - 1] - found.take),
        });
        send(&PileSum {
            values: piles.iter().map(|&pile| grundy.value(pile)).collect(),
            sum: grundy.sum(piles),
            outcome: grundy.outcome(piles),
            last_cell: self.last_cell(),
            winning,
        })
    }

    pub fn cells(&self, from: u32, to: u32) -> Vec<u16> {
        (from.into()..u64::from(to).min(self.last_cell() + 1)).map(|cell| self.grundy.value(cell)).collect()
    }

    pub fn mex(&self, cell: u32) -> Sent<MexStep> {
        let cell = self.last_cell().min(cell.into());
        let look =
            |&take: &u64| Look { take, leaves: cell - take, outcome: self.grundy.outcome(&[cell - take]) };
        let looks = self.grundy.legal_moves(cell).iter().take(MOVES_SHOWN).map(look).collect();
        send(&MexStep { mex: self.grundy.mex(cell), looks })
    }

    fn last_cell(&self) -> u64 {
        self.piles.iter().copied().max().unwrap_or(0).min(limits::TABLE)
    }
}

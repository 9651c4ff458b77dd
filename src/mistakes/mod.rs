//! Known wrong solutions, and finding which of them a student's program is.
//!
//! The wrong rules have their own plain simulators. Nothing outside this folder knows of them.

pub mod cases;
pub mod diagnosis;
pub mod dp_array;
pub mod stones;
pub mod tournament;

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Mistake {
    #[error(
        "an opponent's gesture is read at the round's number; each has a cursor that moves only when they play"
    )]
    IndexByRound,
    #[error("a tie goes to the earlier player; it should go to the later of Jiwoo, Kyunghee, Minho")]
    TieEarlier,
    #[error("a tie goes to whoever came on; it should go to the later of Jiwoo, Kyunghee, Minho")]
    TieChallenger,
    #[error("a tie goes to whoever stayed on; it should go to the later of Jiwoo, Kyunghee, Minho")]
    TieStayer,
    #[error("the pairs take turns whoever wins; the winner should stay on")]
    FixedRotation,
    #[error("play goes on after an opponent has K wins")]
    OpponentNeverWins,
    #[error("reaching K with her last gesture counts as running out")]
    LastGestureIgnored,
    #[error("reaching K counts only if she has used every gesture")]
    MustUseAll,
    #[error("only gestures that win the round are tried; she may need to lose one on purpose")]
    NeverLoses,
    #[error("Jiwoo is allowed to repeat a gesture")]
    ReusesGestures,
    #[error("the matrix is read with its rows and columns swapped")]
    Transposed,
    #[error(
        "it takes the parity of the fewest moves that empty the pile, which the loser won't go along with"
    )]
    FewestMoves,
    #[error("it swaps the answer of the game in which the last stone wins")]
    MisereSwap,
    #[error("both players always take as many as they can")]
    TakeMost,
    #[error("N overflows a 32-bit integer")]
    #[serde(rename = "32-bit")]
    ThirtyTwoBit,
    #[error("it fills a table all the way to N, and runs out of time or memory; use the period")]
    LinearTable,
    #[error("it assumes that the table repeats from the start; there may be a pre-period")]
    NoPreperiod,
}

impl Mistake {
    pub const OF_TOURNAMENT: [Self; 11] = [
        Self::IndexByRound,
        Self::TieEarlier,
        Self::TieChallenger,
        Self::TieStayer,
        Self::FixedRotation,
        Self::OpponentNeverWins,
        Self::LastGestureIgnored,
        Self::MustUseAll,
        Self::NeverLoses,
        Self::ReusesGestures,
        Self::Transposed,
    ];
    /// Those of the stone game that give a wrong table. The other two fail only on huge piles.
    pub const OF_TABLES: [Self; 4] = [Self::FewestMoves, Self::MisereSwap, Self::TakeMost, Self::NoPreperiod];
}

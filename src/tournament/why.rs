//! Why Jiwoo can't win, in a form that can be checked by eye: either one count, or the tree of her
//! patterns with a reason at every leaf. The tree is examined one pattern at a time.

use serde::Serialize;

use super::gesture::Gesture;
use super::matching::Matching;
use super::rules::{Player, Standing, Throw, Tournament};

/// Fewer gestures than K beat anything that the opponents throw.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Shortage {
    pub thrown: Vec<Gesture>,
    pub useful: Vec<Gesture>,
}

/// Why a search goes no further here.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum End {
    /// Jiwoo herself, or an opponent, has K wins.
    Champion { player: Player },
    /// She needs more wins than she has gestures left.
    TooFew { needed: usize, left: usize },
    /// The rounds marked as stuck can use only these gestures, which are one too few.
    Bottleneck { gestures: Vec<Gesture> },
    /// The memo knows this state for a dead end.
    Remembered,
    /// The tournament ended higher up; this only reorders gestures that are never thrown.
    Wasted,
}

/// One of her rounds in a pattern.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Demand {
    /// Among all the rounds, from 1.
    pub number: usize,
    pub facing: Throw,
    pub wins: bool,
    pub options: Vec<Gesture>,
    /// It is part of the bottleneck.
    pub stuck: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Examined {
    pub rounds: Vec<Demand>,
    /// A gesture for each round but, at a bottleneck, the last.
    pub throws: Vec<Gesture>,
    /// With none, the pattern branches again.
    pub end: Option<End>,
}

impl Tournament {
    #[doc(hidden)]
    pub fn shortage(&self) -> Option<Shortage> {
        let useful = self.useful();
        (useful.len() < self.wins.into())
            .then(|| Shortage { thrown: self.thrown().iter().collect(), useful: useful.iter().collect() })
    }

    /// Follows a pattern (`true` for a win) to its end, or to the first reason to stop.
    #[doc(hidden)]
    pub fn examine(&self, pattern: &[bool]) -> Examined {
        let mut matching = Matching::new(self.gestures());
        let mut standing = Standing::START;
        let (mut rounds, mut end) = (Vec::new(), None);
        for &wins in pattern {
            let (number, options) = (standing.rounds() + 1, self.demand(standing, wins).iter().collect());
            rounds.push(Demand { number, facing: self.facing(standing), wins, options, stuck: false });
            match self.extend(&mut matching, standing, wins) {
                Ok(next) => standing = next,
                Err(reason) => {
                    end = Some(reason);
                    break;
                }
            }
        }
        if let Some(End::Bottleneck { gestures }) = &end {
            for (index, round) in rounds.iter_mut().enumerate() {
                round.stuck = matching.throws().get(index).is_none_or(|held| gestures.contains(held));
            }
        }
        Examined { rounds, throws: matching.throws().to_vec(), end }
    }

    /// Adds one round to a pattern: the standing to go on from, or why it stops. The round is left
    /// in the matching unless it hit a bottleneck.
    pub(super) fn extend(
        &self,
        matching: &mut Matching,
        standing: Standing,
        wins: bool,
    ) -> Result<Standing, End> {
        matching
            .push(self.demand(standing, wins))
            .map_err(|seen| End::Bottleneck { gestures: seen.iter().collect() })?;
        let next = self.after_her_round(standing, wins);
        let (needed, left) = (self.wins_needed(next), matching.free().len());
        match self.champion(next) {
            Some(player) => Err(End::Champion { player }),
            None if needed > left => Err(End::TooFew { needed, left }),
            None => Ok(next),
        }
    }
}

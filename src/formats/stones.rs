//! A stone game as it is typed.

use serde::{Deserialize, Serialize};

use super::{moves, number};
use crate::fault::{Faults, Problem, Subject, within};
use crate::limits;
use crate::stones::{LastStone, Rules, check_pile};

/// The pile is text because it outgrows a JavaScript number.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct StoneDraft {
    pub pile: String,
    pub moves: String,
    pub misere: bool,
}

impl Default for StoneDraft {
    fn default() -> Self {
        Self { pile: "8".to_owned(), moves: "1,3,4".to_owned(), misere: false }
    }
}

impl StoneDraft {
    pub fn validate(&self) -> Result<(Rules, u64), Faults> {
        let mut faults = Faults::default();
        let (Some(pile), Some(moves)) =
            (faults.note(read_pile(&self.pile, limits::PILE)), faults.note(moves::read(&self.moves)))
        else {
            return Err(faults);
        };
        let rules = Rules::new(moves, LastStone::loses_if(self.misere));
        check_pile(&rules, pile)?;
        Ok((rules, pile))
    }

    /// The same game, written the one way that we write it.
    pub fn tidied(&self) -> Result<Self, Faults> {
        let (rules, pile) = self.validate()?;
        Ok(Self { pile: pile.to_string(), moves: rules.moves.to_string(), misere: self.misere })
    }
}

pub fn read_pile(typed: &str, most: u64) -> Result<u64, Problem> {
    number::whole(typed, Subject::Pile, 0..=most)
}

pub fn read_piles(typed: &[String]) -> Result<Vec<u64>, Problem> {
    within(Subject::Piles, typed.len(), 1, limits::PILES)?;
    typed.iter().map(|pile| read_pile(pile, limits::PILE)).collect()
}

//! A stone game as it is typed.

use serde::{Deserialize, Serialize};

use super::words::{self, Word};
use super::{moves, number};
use crate::fault::{Faults, Problem, Subject};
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
            (faults.note(read_pile(&self.pile)), faults.note(moves::read(&self.moves)))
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

pub fn read_pile(typed: &str) -> Result<u64, Problem> {
    number::whole(typed, Subject::Pile, 0..=limits::PILE)
}

/// A judge's input that is a single pile.
pub fn read_lone_pile(input: &str) -> Result<u64, Faults> {
    let words = words::split(input);
    let mut rest = &words[..];
    let pile = words::next(&mut rest, Subject::Pile)?.read(read_pile)?;
    rest.first().map(Word::leftover).map_or(Ok(pile), |fault| Err(fault.into()))
}

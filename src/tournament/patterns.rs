//! The solver: a search over Jiwoo's patterns of wins and losses.
//!
//! Who plays whom, and with what, depends only on whether she won each of her rounds. So each
//! round of a pattern demands a gesture from a known set, and the pattern can be played exactly
//! when its rounds can be matched to distinct gestures.

use super::gesture::{Gesture, GestureSet};
use super::matching::Matching;
use super::rules::{Standing, Tournament};
use crate::budget::{Budget, OutOfBudget};

/// What to search for.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Goal {
    /// Where Jiwoo is up.
    pub from: Standing,
    pub unused: GestureSet,
    /// The wins that she must reach before an opponent has K.
    pub wins: u8,
    pub most_losses: u8,
}

impl Goal {
    pub fn whole(game: &Tournament) -> Self {
        Self { from: Standing::START, unused: game.gestures(), wins: game.wins, most_losses: game.wins - 1 }
    }
}

/// The gestures that reach the goal, if any do.
pub(crate) fn search(
    game: &Tournament,
    goal: Goal,
    budget: &mut Budget,
) -> Result<Option<Vec<Gesture>>, OutOfBudget> {
    let mut search = Search { game, goal, matching: Matching::new(goal.unused) };
    Ok(search.reaches_goal(goal.from, budget)?.then(|| search.matching.throws().to_vec()))
}

struct Search<'a> {
    game: &'a Tournament,
    goal: Goal,
    matching: Matching,
}

impl Search<'_> {
    fn reaches_goal(&mut self, standing: Standing, budget: &mut Budget) -> Result<bool, OutOfBudget> {
        let wins_needed = usize::from(self.goal.wins - standing.jiwoo_wins());
        if wins_needed == 0 {
            return Ok(true);
        }
        if self.game.champion(standing).is_some()
            || standing.jiwoo_losses() > self.goal.most_losses
            || self.matching.free().len() < wins_needed
        {
            return Ok(false);
        }
        budget.spend(100)?;
        for she_wins in [true, false] {
            if self.matching.push(self.game.demand(standing, she_wins)).is_ok() {
                if self.reaches_goal(self.game.after_her_round(standing, she_wins), budget)? {
                    return Ok(true);
                }
                self.matching.pop();
            }
        }
        Ok(false)
    }
}

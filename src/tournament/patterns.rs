//! The solver: a search over Jiwoo's patterns of wins and losses.
//!
//! Who plays whom, and with what, depends only on whether she won each of her rounds. So each
//! round of a pattern demands a gesture from a known set, and the pattern can be played exactly
//! when its rounds can be matched to distinct gestures.
//!
//! That settles most inputs in a few dozen steps. The rest go on to [`super::bounded`].

use super::bounded;
use super::gesture::{Gesture, GestureSet};
use super::matching::Matching;
use super::rules::{Standing, Tournament, most_rounds};
use crate::budget::{Budget, OutOfBudget};

/// The plain search gets this many steps for each win needed.
const PLAIN_STEPS_PER_WIN: u32 = 60;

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

    /// The same goal, once she has thrown `gesture`.
    pub fn after(self, game: &Tournament, gesture: Gesture) -> Self {
        let she_wins = game.demand(self.from, true).contains(gesture);
        Self { from: game.after_her_round(self.from, she_wins), unused: self.unused.without(gesture), ..self }
    }

    /// Whether the goal is reached or out of reach at `standing`, by counting alone.
    #[inline]
    pub fn settled_at(&self, game: &Tournament, standing: Standing) -> Option<bool> {
        let losses = standing.jiwoo_losses();
        let rounds_needed = self.wins - self.from.jiwoo_wins() + losses - self.from.jiwoo_losses();
        if standing.jiwoo_wins() == self.wins {
            return Some(true);
        }
        let is_lost = game.champion(standing).is_some()
            || losses > self.most_losses
            || usize::from(rounds_needed) > self.unused.len();
        is_lost.then_some(false)
    }
}

impl Tournament {
    /// The gestures that the opponents might throw before the tournament is over.
    pub(super) fn thrown(&self) -> GestureSet {
        self.sequences
            .iter()
            .flat_map(|sequence| &sequence[..most_rounds(self.wins.into())])
            .copied()
            .collect()
    }

    /// The gestures that could ever win her a round.
    pub(super) fn useful(&self) -> GestureSet {
        self.thrown().iter().fold(GestureSet::EMPTY, |useful, thrown| useful | self.takes_round_from(thrown))
    }
}

/// The gestures that reach the goal, if any do.
pub(crate) fn search(
    game: &Tournament,
    goal: Goal,
    budget: &mut Budget,
) -> Result<Option<Vec<Gesture>>, OutOfBudget> {
    let wins_needed = goal.wins - goal.from.jiwoo_wins();
    if (game.useful() & goal.unused).len() < wins_needed.into() {
        return Ok(None);
    }
    let allowed = PLAIN_STEPS_PER_WIN * u32::from(wins_needed);
    let mut search = Plain { game, goal, matching: Matching::new(goal.unused), steps_left: allowed };
    let found = search.reaches_goal(goal.from);
    budget.spend(500 + 100 * u64::from(allowed - search.steps_left))?;
    match found {
        Some(found) => Ok(found.then(|| search.matching.throws().to_vec())),
        None => bounded::search(game, goal, budget),
    }
}

struct Plain<'a> {
    game: &'a Tournament,
    goal: Goal,
    matching: Matching,
    steps_left: u32,
}

impl Plain<'_> {
    /// `None` if the steps run out.
    fn reaches_goal(&mut self, standing: Standing) -> Option<bool> {
        if let Some(settled) = self.goal.settled_at(self.game, standing) {
            return Some(settled);
        }
        self.steps_left = self.steps_left.checked_sub(1)?;
        for she_wins in [true, false] {
            if self.matching.push(self.game.demand(standing, she_wins)).is_ok() {
                if self.reaches_goal(self.game.after_her_round(standing, she_wins))? {
                    return Some(true);
                }
                self.matching.pop();
            }
        }
        Some(false)
    }
}

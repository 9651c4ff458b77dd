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
const PRICE_ROUNDS_PER_SEARCH: usize = 6;
/// The work for which splitting is held back. On a large graph its first prices cost about as much.
const HEAD_START: u64 = 10_000_000;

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
    #[inline(always)]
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
        let mut thrown = GestureSet::EMPTY;
        for sequence in &self.sequences {
            for &gesture in &sequence[..most_rounds(self.wins.into())] {
                thrown = thrown.with(gesture);
            }
        }
        thrown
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
    search_with_head_start(game, goal, HEAD_START, budget)
}

/// The same, with no splitting until `head_start` work is done.
pub(super) fn search_with_head_start(
    game: &Tournament,
    goal: Goal,
    head_start: u64,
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
        None => bounded::search(game, goal, PRICE_ROUNDS_PER_SEARCH, head_start, budget),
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
    #[inline(always)]
    fn reaches_goal(&mut self, standing: Standing) -> Option<bool> {
        match self.goal.settled_at(self.game, standing) {
            None => self.tries_both_ways(standing),
            settled => settled,
        }
    }

    fn tries_both_ways(&mut self, standing: Standing) -> Option<bool> {
        self.steps_left = self.steps_left.checked_sub(1)?;
        Some(self.tries(standing, true)? || self.tries(standing, false)?)
    }

    #[inline(always)]
    fn tries(&mut self, standing: Standing, she_wins: bool) -> Option<bool> {
        if self.matching.push(self.game.demand(standing, she_wins)).is_err() {
            return Some(false);
        }
        let is_reached = self.reaches_goal(self.game.after_her_round(standing, she_wins))?;
        if !is_reached {
            self.matching.pop();
        }
        Some(is_reached)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;
    use crate::tournament::bounded::splitting::Splitting;
    use crate::tournament::draft::TIES;
    use crate::tournament::generate::random_draft;
    use crate::tournament::graph::Graph;
    use crate::tournament::replay::Replay;

    /// Few inputs reach the bounded search by themselves, and fewer its depth-first half, so here
    /// it is given every input, with and without adjusting prices, and with splitting.
    #[test]
    fn the_bounded_search_agrees_with_the_plain_one() {
        let random = &mut Random::new(7);
        let mut answers = [0; 2];
        for _ in 0..4_000 {
            let wins = 2 + random.below(9);
            let size = wins + random.below(wins);
            let mut draft = random_draft(size, wins, random);
            let favourites = 1 + random.below(5);
            for entry in draft.kyunghee.iter_mut().chain(&mut draft.minho) {
                *entry = Gesture::at(entry.index() % favourites);
            }
            let game = draft.validate().unwrap();
            let goal = Goal { most_losses: game.wins - 1 - random.below(2) as u8, ..Goal::whole(&game) };
            let mut plain =
                Plain { game: &game, goal, matching: Matching::new(goal.unused), steps_left: u32::MAX };
            let expected = plain.reaches_goal(goal.from).unwrap();
            answers[usize::from(expected)] += 1;
            for (price_rounds, head_start) in
                [(0, u64::MAX), (1, u64::MAX), (PRICE_ROUNDS_PER_SEARCH, u64::MAX), (0, 0)]
            {
                let plan =
                    bounded::search(&game, goal, price_rounds, head_start, &mut Budget::unlimited()).unwrap();
                assert_eq!(plan.is_some(), expected, "{draft:?}");
                assert!(
                    plan.is_none_or(|plan| Replay::new(&game, &plan).standing().jiwoo_wins() == game.wins)
                );
            }
        }
        assert!(answers[0] > 1_000 && answers[1] > 1_000, "{answers:?}");
    }

    /// On games too large for the naive solver, and on the goals that hints and best plays set.
    #[test]
    fn splitting_agrees_with_the_plain_search() {
        let random = &mut Random::new(7);
        let (mut answers, mut splits) = ([0; 2], 0);
        for _ in 0..1_000 {
            let wins = 14 + random.below(17);
            let size = wins + 4 + random.below(wins);
            let mut draft = random_draft(size, wins, random);
            let beaters = 1 + random.below(3);
            for (row, column) in (0..size).flat_map(|row| (0..row).map(move |column| (row, column))) {
                if random.below(size) >= 2 * beaters {
                    draft.set_matchup(row, column, TIES);
                }
            }
            let game = draft.validate().unwrap();
            let mut goal = Goal::whole(&game);
            goal.wins -= random.below(2) as u8;
            goal.most_losses -= random.below(wins / 2) as u8;
            for first in 0..random.below(3) {
                goal = goal.after(&game, Gesture::at(first));
            }
            let mut plain =
                Plain { game: &game, goal, matching: Matching::new(goal.unused), steps_left: u32::MAX };
            let expected = plain.reaches_goal(goal.from).unwrap();
            let graph = Graph::new(&game, goal);
            let mut splitting = Splitting::new(&game, goal, &graph);
            splitting.most_spare_steps = 0;
            let plan = splitting.resume(u64::MAX, &mut Budget::unlimited()).unwrap().unwrap();
            assert_eq!(plan.is_some(), expected, "{goal:?} in {draft:?}");
            answers[usize::from(expected)] += 1;
            splits += splitting.tally.splits;
        }
        assert!(answers[0] > 200 && answers[1] > 200 && splits > 50, "{answers:?}, {splits}");
    }
}

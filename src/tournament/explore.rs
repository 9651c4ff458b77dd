//! Questions that are answered by solving many nearby tournaments.

use super::gesture::Gesture;
use super::patterns::{Goal, search};
use super::replay::{Ending, Replay};
use super::rules::{Player, Tournament};
use crate::budget::OutOfBudget;
use crate::{Budget, Error, limits};

/// One K may take this much work before it is left undecided.
const EFFORT_PER_K: u64 = 1_000_000_000;

#[doc(hidden)]
impl Tournament {
    /// The pairs, lower gesture first, whose flip changes the answer.
    pub fn flips(&self, budget: &mut Budget) -> Result<Vec<[Gesture; 2]>, Error> {
        let plan = search(self, Goal::whole(self), budget)?;
        let thrown = self.thrown();
        let mut flipped = self.clone();
        let mut flips = Vec::new();
        for first in self.gestures().iter() {
            budget.report(first.index() as u64, self.size() as u64);
            // A pair matters only if an opponent throws one of them.
            for second in self
                .gestures()
                .iter()
                .filter(|&second| first < second && (thrown.contains(first) || thrown.contains(second)))
            {
                if !flipped.flip(first, second) {
                    continue;
                }
                budget.spend(100 * u64::from(self.wins))?;
                let still_wins = |plan: &Vec<_>| {
                    Replay::new(&flipped, plan).ending == Ending::Champion { player: Player::Jiwoo }
                };
                if !plan.as_ref().is_some_and(still_wins) && flipped.is_winnable(budget)? != plan.is_some() {
                    flips.push([first, second]);
                }
                flipped.flip(first, second);
            }
        }
        Ok(flips)
    }

    /// The answer for each K from 1 that the sequences are long enough for; `None` if undecided.
    pub fn answers_by_wins(&self, budget: &mut Budget) -> Result<Vec<Option<bool>>, Error> {
        let most = self.sequences[0].len().min(self.sequences[1].len()).div_ceil(3).min(limits::WINS);
        let mut game = self.clone();
        let mut answers = Vec::new();
        for wins in 1..=most as u8 {
            budget.report(wins.into(), most as u64);
            game.wins = wins;
            answers.push(
                budget
                    .at_most(EFFORT_PER_K, |budget| search(&game, Goal::whole(&game), budget))?
                    .map(|plan| plan.is_some()),
            );
        }
        Ok(answers)
    }

    /// After `throws`, the gestures with which she can still take the tournament.
    pub fn hints(&self, throws: &[Gesture], budget: &mut Budget) -> Result<Vec<Gesture>, Error> {
        let Some(goal) = self.goal_after(throws) else { return Ok(Vec::new()) };
        let mut hints = Vec::new();
        for gesture in goal.unused.iter() {
            if search(self, goal.after(self, gesture), budget)?.is_some() {
                hints.push(gesture);
            }
        }
        Ok(hints)
    }

    /// The plan next to `plan` in dictionary order, if there is one. The first follows `[]`.
    pub fn neighbouring_plan(
        &self,
        plan: &[Gesture],
        forwards: bool,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Gesture>>, Error> {
        for kept in (0..plan.len().max(1)).rev() {
            let mut throws = plan[..kept].to_vec();
            let mut past = plan.get(kept).copied();
            while let Some(gesture) = self.nearest_winning(&throws, past.take(), forwards, budget)? {
                throws.push(gesture);
            }
            if throws.len() > kept {
                return Ok(Some(throws));
            }
        }
        Ok(None)
    }

    fn nearest_winning(
        &self,
        throws: &[Gesture],
        past: Option<Gesture>,
        forwards: bool,
        budget: &mut Budget,
    ) -> Result<Option<Gesture>, OutOfBudget> {
        let Some(goal) = self.goal_after(throws) else { return Ok(None) };
        let mut candidates: Vec<_> = goal
            .unused
            .iter()
            .filter(|&gesture| past.is_none_or(|past| gesture != past && (gesture > past) == forwards))
            .collect();
        if !forwards {
            candidates.reverse();
        }
        for gesture in candidates {
            if search(self, goal.after(self, gesture), budget)?.is_some() {
                return Ok(Some(gesture));
            }
        }
        Ok(None)
    }

    /// `None` unless she is up and has a gesture left.
    fn goal_after(&self, throws: &[Gesture]) -> Option<Goal> {
        let replay = Replay::new(self, throws);
        let unused = self.gestures() - replay.her_throws().collect();
        (replay.ending == Ending::HerTurn).then(|| Goal {
            from: replay.standing(),
            unused,
            ..Goal::whole(self)
        })
    }

    /// Swaps winner and loser. A tie has neither, and is left alone.
    fn flip(&mut self, first: Gesture, second: Gesture) -> bool {
        let Some((winner, loser)) = [(first, second), (second, first)]
            .into_iter()
            .find(|(winner, loser)| self.beaten_by[loser.index()].contains(*winner))
        else {
            return false;
        };
        self.beaten_by[loser.index()] = self.beaten_by[loser.index()].without(winner);
        self.beaten_by[winner.index()] = self.beaten_by[winner.index()].with(loser);
        true
    }
}

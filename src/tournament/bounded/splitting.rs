//! Branch and bound, for games in which few gestures beat each throw, as when nearly all pairs tie.
//!
//! There a mix of patterns can throw each gesture once on average, though every one of them throws
//! some gesture twice, and then no prices rule out the whole graph. So the patterns are split by
//! whether one event happens, and each part gets prices of its own, until none is left.

use super::Plan;
use super::ascent::Ascent;
use super::market::{Market, Traffic, Vector};
use super::part::{EVENTS, Part};
use super::waste::{Ledger, Waste};
use crate::budget::{Budget, OutOfBudget};
use crate::limits::GESTURES;
use crate::tournament::gesture::GestureSet;
use crate::tournament::graph::{Graph, START, WON};
use crate::tournament::matching::Matching;
use crate::tournament::patterns::Goal;
use crate::tournament::rules::Tournament;

const TRIALS_PER_CUT: usize = 3;
/// The whole graph gets more trials, and at least a few cuts, since its prices start from nothing.
const FIRST_TRIALS_PER_CUT: usize = 6;
const FIRST_CUTS: usize = 4;
const MOST_CUTS: usize = 50;
/// Pricing a part stops when its excess gains less than this between cuts. The first few splits
/// make do with less, since much depends on them.
const LEAST_GAIN: f64 = 0.4;
/// A split that leaves nothing counts as gaining this much excess.
const MOST_GAIN: f64 = 2.0;
/// The excess goes roughly as minus the logarithm of a dive's length. Above this, a part is usually
/// searched to the end sooner than it is split, and in fewer than [`FINISHING_STEPS`].
const NEARLY_SETTLED: f64 = -6.0;
const FINISHING_STEPS: usize = 50_000;

/// What each means has done, for tests to see that it was used.
#[derive(Debug, Clone, Copy, Default)]
pub struct Tally {
    pub cuts: usize,
    pub splits: usize,
}

pub struct Splitting<'a> {
    demands: &'a [GestureSet],
    unused: GestureSet,
    waiting: Vec<Branch>,
    /// For each event, what the parts with and without it came to.
    records: Vec<[Record; 2]>,
    /// Tests cut dives short, or a small game would hardly ever be split.
    pub most_spare_steps: usize,
    pub tally: Tally,
}

#[derive(Clone)]
struct Branch {
    part: Part,
    prices: Vector,
    ascent: Ascent,
    depth: usize,
    origin: Option<Origin>,
}

/// The split that made a part.
#[derive(Clone, Copy)]
struct Origin {
    event: usize,
    side: usize,
    excess: f64,
    /// How much the excess usually gains when that share of the traffic is split off.
    usual_gain: f64,
}

/// What the excess gained by the splits on one event, and what is usual for such splits.
#[derive(Clone, Copy)]
struct Record {
    gain: f64,
    usual_gain: f64,
}

impl<'a> Splitting<'a> {
    pub fn new(game: &Tournament, goal: Goal, graph: &'a Graph) -> Self {
        let part = Part::whole(game, goal.from, graph);
        let whole =
            Branch { part, prices: [0.0; GESTURES], ascent: Ascent::default(), depth: 0, origin: None };
        Self {
            demands: &graph.demands,
            unused: goal.unused,
            waiting: vec![whole],
            records: vec![[Record { gain: 1.0, usual_gain: 1.0 }; 2]; EVENTS],
            most_spare_steps: usize::MAX,
            tally: Tally::default(),
        }
    }

    /// Goes on for about `work`. `None` if that doesn't settle the answer.
    pub fn resume(&mut self, work: u64, budget: &mut Budget) -> Result<Option<Plan>, OutOfBudget> {
        let end = budget.work().saturating_add(work);
        while budget.work() < end {
            let Some(mut branch) = self.waiting.pop() else { return Ok(Some(None)) };
            let narrowed = self.narrow(&mut branch, budget)?;
            if let Some(Origin { event, side, excess, usual_gain }) = branch.origin {
                let gain = narrowed.as_ref().map_or(MOST_GAIN, |(traffic, _)| traffic.excess - excess);
                let record = &mut self.records[event][side];
                record.gain += gain.clamp(0.0, MOST_GAIN);
                record.usual_gain += usual_gain;
            }
            let Some((traffic, ledger)) = narrowed else { continue };

            let finishing_steps = if traffic.excess > NEARLY_SETTLED { FINISHING_STEPS } else { 0 };
            let spare_steps = branch.part.len() / 5 + finishing_steps;
            // Enough steps to follow one pattern to its end, so a part that is split has a fork.
            let steps = self.unused.len() + spare_steps.min(self.most_spare_steps);
            let matching = Matching::new(self.unused);
            let (demands, part) = (self.demands, &branch.part);
            let mut dive =
                Dive { demands, part, traffic: &traffic, ledger: &ledger, matching, steps_left: steps };
            let found = dive.reaches_goal(START, &ledger.opening);
            budget.spend(35 * (steps - dive.steps_left) as u64)?;
            match found {
                Some(true) => return Ok(Some(Some(dive.matching.throws().to_vec()))),
                Some(false) => {}
                None => {
                    budget.spend(20 * branch.part.len() as u64 + 5_000)?;
                    self.split(branch, &traffic);
                }
            }
        }
        Ok(None)
    }

    /// Cuts the part down by ever better prices. `None` if nothing is left. The last cut is not trimmed
    /// away, since the ledger goes by the turns' places.
    fn narrow(
        &mut self,
        branch: &mut Branch,
        budget: &mut Budget,
    ) -> Result<Option<(Traffic, Ledger)>, OutOfBudget> {
        let Branch { part, ascent, depth, .. } = branch;
        if part.is_empty() {
            return Ok(None);
        }
        budget.spend(10 * part.len() as u64 + 5_000)?;
        let market = Market::new(part, self.demands, self.unused);
        let least_gain = LEAST_GAIN * ((*depth as f64 + 0.5) / 5.0).min(1.0);
        let trials = if *depth == 0 { FIRST_TRIALS_PER_CUT } else { TRIALS_PER_CUT };
        let mut best = market.traffic(part, market.keep_wanted(&branch.prices));
        let (mut stride, mut cuts) = (1.0, 0);
        loop {
            let (turns, excess) = (part.len(), best.excess);
            for _ in 0..trials {
                budget.spend(6 * (turns + market.size()) as u64 + 3_000)?;
                let (prices, taken) = ascent.next_prices(&best, stride);
                let trial = market.traffic(part, prices);
                stride = ascent.learn(&best, &trial, taken);
                if trial.excess >= best.excess {
                    best = trial;
                }
                if best.excess > 0.0 {
                    break;
                }
            }
            budget.spend(55 * (turns + market.size()) as u64 + 5_000)?;
            self.tally.cuts += 1;
            let Some(ledger) = Ledger::new(part, &market.cents(&best.prices)) else { return Ok(None) };
            if !ledger.cut(part) {
                return Ok(None);
            }
            cuts += 1;
            best = market.traffic(part, best.prices);
            let has_stalled = best.excess - excess < least_gain;
            if cuts == MOST_CUTS || has_stalled && (*depth > 0 || cuts >= FIRST_CUTS) {
                return Ok(Some((best, ledger)));
            }
            part.trim();
        }
    }

    /// Leaves the patterns with the event to be examined next: they are fewer, so a plan is found sooner.
    fn split(&mut self, branch: Branch, traffic: &Traffic) {
        let (event, share) = self.choose_event(&branch.part, traffic);
        for (side, part) in branch.part.split(event).into_iter().enumerate().rev() {
            let usual_gain = 0.05 + 1.3 * [1.0 - share, share][side];
            self.waiting.push(Branch {
                part,
                prices: traffic.prices,
                ascent: branch.ascent.clone(),
                depth: branch.depth + 1,
                origin: Some(Origin { event, side, excess: traffic.excess, usual_gain }),
            });
        }
        self.tally.splits += 1;
    }

    /// An event that some of the part's patterns have and some lack, with its share of the traffic.
    /// The best happens rather more often than not, comes early or late, leaves her few choices, and
    /// has gained more than usual before.
    fn choose_event(&self, part: &Part, traffic: &Traffic) -> (usize, f64) {
        let (mut shares, mut places, mut demands) = (vec![0.0; EVENTS], vec![0.0; EVENTS], vec![0; EVENTS]);
        for turn in (START..part.len()).filter(|&turn| traffic.through[turn] > 0.0) {
            let winning = traffic.winning[turn];
            for (step, share) in part.turns[turn].into_iter().zip([winning, 1.0 - winning]) {
                shares[step.event()] += traffic.through[turn] * share;
                places[step.event()] += traffic.through[turn] * share * turn as f64;
                demands[step.event()] = step.demand();
            }
        }
        // If all the traffic takes one pattern, any fork will do.
        let fork = part.turns.iter().find(|[win, loss]| win.is_open() && loss.is_open());
        let mut best = (0.0, fork.expect("a dive settles a single pattern")[0].event());
        for (event, &share) in shares.iter().enumerate().filter(|(_, share)| (0.001..0.999).contains(*share))
        {
            let balance = share * share * (1.0 - share);
            let place = places[event] / share / part.len() as f64;
            let middleness = place * (1.0 - place) + 0.15;
            let narrowness = 1.0 + 3.0 / self.demands[demands[event]].len() as f64;
            let [with, without] = self.records[event].map(|record| record.gain / record.usual_gain);
            let score = balance * narrowness * with * without / middleness;
            if score > best.0 {
                best = (score, event);
            }
        }
        (best.1, shares[best.1])
    }
}

/// A search of one part, depth first.
struct Dive<'a> {
    demands: &'a [GestureSet],
    part: &'a Part,
    traffic: &'a Traffic,
    ledger: &'a Ledger,
    matching: Matching,
    steps_left: usize,
}

impl Dive<'_> {
    /// Goes first where the traffic goes. `None` if the steps run out.
    fn reaches_goal(&mut self, turn: usize, so_far: &Waste) -> Option<bool> {
        if turn == WON {
            return Some(true);
        }
        self.steps_left = self.steps_left.checked_sub(1)?;
        let first = usize::from(self.traffic.winning[turn] < 0.5);
        for side in [first, 1 - first] {
            let step = self.part.turns[turn][side];
            if let Some(waste) = self.ledger.after(*so_far, turn, side, step)
                && self.matching.push(self.demands[step.demand()]).is_ok()
            {
                if self.reaches_goal(step.next(), &waste)? {
                    return Some(true);
                }
                self.matching.pop();
            }
        }
        Some(false)
    }
}

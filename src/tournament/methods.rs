//! The four textbook searches, as trees to step through and as counts of their work.
//!
//! Each tries gestures in order and stops at the first plan. Permutations and backtracking are
//! never run: their trees are the memoised search's with every repeat unfolded, so their sizes add
//! up from it. A node takes two steps, one in and one out.

use std::collections::HashMap;

use hashbrown::DefaultHashBuilder;
use serde::{Deserialize, Serialize};

use super::gesture::{Gesture, GestureSet};
use super::matching::Matching;
use super::rules::{Player, Standing, Tournament};
use super::why::End;
use crate::budget::OutOfBudget;
use crate::{Budget, Error};

/// The orders of more leftover gestures than this are counted but not drawn.
const MOST_REORDERED: usize = 9;
const SHE_WINS: End = End::Champion { player: Player::Jiwoo };

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Method {
    Permutations,
    #[default]
    Backtracking,
    Memo,
    Patterns,
}

impl Method {
    pub const ALL: [Self; 4] = [Self::Permutations, Self::Backtracking, Self::Memo, Self::Patterns];
}

/// What one method does on a tournament. Counts are exact up to 2^53.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Work {
    /// Rounds simulated.
    pub rounds: f64,
    /// Orderings, gestures or patterns tried.
    pub tries: f64,
    /// Of its tree, below the root.
    pub nodes: f64,
    /// `None` if the counting was stopped first, so that these are lower bounds.
    pub winnable: Option<bool>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Branch {
    /// Her gestures from the root to here. The patterns method doesn't choose gestures.
    pub throws: Vec<Gesture>,
    /// She wins the round of this branch.
    pub wins: bool,
    pub end: Option<End>,
    pub has_children: bool,
    pub enter: f64,
    pub leave: f64,
}

/// Jiwoo is up.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
struct State {
    standing: Standing,
    unused: GestureSet,
}

/// The search below a state, on its first visit.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Below {
    /// By the first three methods.
    work: [Work; 3],
    children: usize,
    /// Counts the gestures tried before the one that first led here.
    visit: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Searches {
    states: HashMap<State, Below, DefaultHashBuilder>,
    /// The size of each subtree of the patterns method, in the order of the walk.
    pattern_sizes: Vec<u32>,
    pattern_rounds: f64,
    tried: u32,
    most_tries: u32,
    pub work: [Work; 4],
}

impl Searches {
    /// The memoised and the patterns searches each stop after `most_tries`.
    pub fn new(game: &Tournament, most_tries: u32, budget: &mut Budget) -> Result<Self, Error> {
        let work = Default::default();
        let mut all = Self {
            states: HashMap::default(),
            pattern_sizes: vec![0],
            pattern_rounds: 0.0,
            tried: 0,
            most_tries,
            work,
        };
        let [permutations, backtracking, memo] = all.visit(game, State::start(game), budget)?.work;
        let winnable =
            all.walk_patterns(game, &mut Matching::new(game.gestures()), Standing::START, budget)?;
        let tries = all.pattern_sizes.len() as f64 - 1.0;
        all.work = [
            permutations,
            backtracking,
            memo,
            Work { rounds: all.pattern_rounds, tries, nodes: tries, winnable },
        ];
        Ok(all)
    }

    fn visit(&mut self, game: &Tournament, state: State, budget: &mut Budget) -> Result<Below, OutOfBudget> {
        let mut below = Below { visit: self.tried, ..Below::default() };
        let mut winnable = Some(false);
        for gesture in state.unused.iter() {
            if self.tried == self.most_tries {
                winnable = None;
                break;
            }
            self.tried += 1;
            budget.spend(150)?;
            let (next, _, end) = state.after(game, gesture);
            let child = match (end, self.states.get(&next)) {
                (Some(end), _) => ended(next, end == SHE_WINS),
                (None, Some(known)) => {
                    [known.work[0], known.work[1], Work { winnable: Some(false), ..Work::default() }]
                }
                (None, None) => self.visit(game, next, budget)?.work,
            };
            let rounds = (next.standing.rounds() - state.standing.rounds()) as f64;
            for (index, (sum, child)) in below.work.iter_mut().zip(child).enumerate() {
                // Every ordering below replays this round; the other two methods play it once.
                let is_ordering = index == Method::Permutations as usize;
                sum.rounds += child.rounds + rounds * if is_ordering { child.tries } else { 1.0 };
                sum.tries += child.tries + if is_ordering { 0.0 } else { 1.0 };
                sum.nodes += child.nodes + 1.0;
            }
            below.children += 1;
            winnable = child[0].winnable;
            if winnable != Some(false) {
                break;
            }
        }
        below.work.iter_mut().for_each(|work| work.winnable = winnable);
        self.states.insert(state, below);
        Ok(below)
    }

    fn walk_patterns(
        &mut self,
        game: &Tournament,
        matching: &mut Matching,
        standing: Standing,
        budget: &mut Budget,
    ) -> Result<Option<bool>, OutOfBudget> {
        let own = self.pattern_sizes.len() - 1;
        let mut winnable = Some(false);
        for wins in [true, false] {
            if self.pattern_sizes.len() > self.most_tries as usize {
                winnable = None;
                break;
            }
            budget.spend(300)?;
            self.pattern_sizes.push(1);
            let (held, next) = (matching.throws().len(), game.extend(matching, standing, wins));
            let is_matched = matching.throws().len() > held;
            if is_matched {
                self.pattern_rounds +=
                    (game.after_her_round(standing, wins).rounds() - standing.rounds()) as f64;
            }
            winnable = match next {
                Ok(next) => self.walk_patterns(game, matching, next, budget)?,
                Err(end) => Some(end == SHE_WINS),
            };
            if winnable != Some(false) {
                break;
            }
            if is_matched {
                matching.pop();
            }
        }
        self.pattern_sizes[own] = (self.pattern_sizes.len() - own) as u32;
        Ok(winnable)
    }

    pub fn root(&self, method: Method) -> Branch {
        branch(Vec::new(), false, None, 0.0, self.work[method as usize].nodes)
    }

    /// The children of the node that is reached from the root by taking these children in turn.
    pub fn children(&self, game: &Tournament, method: Method, path: &[u32]) -> Vec<Branch> {
        let under = |parent: &Branch, depth: usize| self.under(game, method, parent, &path[..depth]);
        let step_down = |children: Vec<Branch>, (depth, &index): (usize, &u32)| {
            children.get(index as usize).map_or(Vec::new(), |parent| under(parent, depth + 1))
        };
        path.iter().enumerate().fold(under(&self.root(method), 0), step_down)
    }

    /// The children of `parent`, which is the node at `path`.
    pub fn under(&self, game: &Tournament, method: Method, parent: &Branch, path: &[u32]) -> Vec<Branch> {
        match method {
            _ if !parent.has_children => Vec::new(),
            Method::Patterns => self.patterns_under(game, parent, path),
            _ => self.gestures_under(game, method, parent),
        }
    }

    fn gestures_under(&self, game: &Tournament, method: Method, parent: &Branch) -> Vec<Branch> {
        let mut enter = parent.enter + 1.0;
        let mut add = |gesture: Gesture, wins: bool, end: Option<End>, nodes: f64| {
            let child = branch([&parent.throws[..], &[gesture]].concat(), wins, end, enter, nodes);
            enter = child.leave + 1.0;
            child
        };
        if parent.end.is_some() {
            let left = game.gestures() - parent.throws.iter().copied().collect();
            return left
                .iter()
                .map(|gesture| add(gesture, false, Some(End::Wasted), reorderings(left.len() - 1)))
                .collect();
        }
        let state =
            parent.throws.iter().fold(State::start(game), |state, &gesture| state.after(game, gesture).0);
        let Some(own) = self.states.get(&state) else { return Vec::new() };
        let mut tried = own.visit;
        let child = |gesture| {
            let (next, wins, end) = state.after(game, gesture);
            tried += 1;
            match self.states.get(&next) {
                None => {
                    let nodes = ended(next, end == Some(SHE_WINS))[method as usize].nodes;
                    add(gesture, wins, end, nodes)
                }
                Some(below) if method == Method::Memo && below.visit != tried => {
                    add(gesture, wins, Some(End::Remembered), 0.0)
                }
                Some(below) => {
                    tried += below.work[Method::Memo as usize].nodes as u32;
                    add(gesture, wins, None, below.work[method as usize].nodes)
                }
            }
        };
        state.unused.iter().take(own.children).map(child).collect()
    }

    fn patterns_under(&self, game: &Tournament, parent: &Branch, path: &[u32]) -> Vec<Branch> {
        let mut pattern: Vec<bool> = path.iter().map(|&index| index == 0).chain([true]).collect();
        let mut children: Vec<Branch> = Vec::new();
        let mut enter = parent.enter + 1.0;
        while enter < parent.leave {
            pattern[path.len()] = children.is_empty();
            // Of the steps before this one, all but the ancestors' entries came in pairs.
            let size = self.pattern_sizes[(enter as usize + pattern.len()) / 2];
            let end = game.examine(&pattern).end;
            children.push(branch(Vec::new(), children.is_empty(), end, enter, f64::from(size - 1)));
            enter += 2.0 * f64::from(size);
        }
        children
    }
}

impl State {
    fn start(game: &Tournament) -> Self {
        Self { standing: Standing::START, unused: game.gestures() }
    }

    /// The next state, whether she won the round, and why there is no going on.
    fn after(self, game: &Tournament, gesture: Gesture) -> (Self, bool, Option<End>) {
        let wins = game.demand(self.standing, true).contains(gesture);
        let next = Self {
            standing: game.after_her_round(self.standing, wins),
            unused: self.unused.without(gesture),
        };
        let needed = game.wins_needed(next.standing);
        let spent = (next.unused == GestureSet::EMPTY).then_some(End::TooFew { needed, left: 0 });
        (next, wins, game.champion(next.standing).map(|player| End::Champion { player }).or(spent))
    }
}

fn branch(throws: Vec<Gesture>, wins: bool, end: Option<End>, enter: f64, nodes: f64) -> Branch {
    Branch { throws, wins, end, has_children: nodes > 0.0, enter, leave: enter + 2.0 * nodes + 1.0 }
}

/// The work below the end of a tournament. Only permutations do any: they go on to try every order
/// of the gestures left over.
fn ended(state: State, she_won: bool) -> [Work; 3] {
    let left = if she_won { 0 } else { state.unused.len() };
    let none = Work { winnable: Some(she_won), ..Work::default() };
    let orderings = (1..=left).map(|factor| factor as f64).product();
    [Work { tries: orderings, nodes: reorderings(left), ..none }, none, none]
}

/// The nodes of the tree that orders `left` gestures, below its root.
fn reorderings(left: usize) -> f64 {
    if left > MOST_REORDERED {
        0.0
    } else {
        (1..=left).fold(0.0, |nodes, count| count as f64 * (nodes + 1.0))
    }
}

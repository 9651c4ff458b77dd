//! Every standing in which Jiwoo can be up, and where a win or a loss takes her.
//!
//! Her wins, her losses and Kyunghee's wins determine a standing: they give the number of rounds,
//! and a player sits out exactly the round after each loss, which fixes the cursors and the bench.
//! So there are fewer than K³ standings, however many patterns lead through them.

use super::gesture::GestureSet;
use super::patterns::Goal;
use super::rules::{Player, Standing, Tournament};

/// Two turns that stand for every way of ending.
pub const LOST: usize = 0;
pub const WON: usize = 1;
pub const START: usize = 2;

/// Winning or losing one round.
#[derive(Debug, Clone, Copy, Default)]
pub struct Step {
    /// An index into [`Graph::demands`].
    pub demand: u16,
    next: u32,
}

impl Step {
    pub fn next(self) -> usize {
        self.next as usize
    }
}

pub struct Graph {
    /// The win and the loss from each turn. From [`START`] on, a step leads to a later turn or an ending.
    pub turns: Vec<[Step; 2]>,
    /// The distinct sets of gestures that rounds demand.
    pub demands: Vec<GestureSet>,
}

impl Graph {
    /// The goal must not be settled at its start.
    pub fn new(game: &Tournament, goal: Goal) -> Self {
        let side = usize::from(game.wins);
        let slot = |standing: Standing| {
            let [wins, losses, kyunghee] =
                [standing.jiwoo_wins(), standing.jiwoo_losses(), standing.wins[Player::Kyunghee as usize]]
                    .map(usize::from);
            (wins * side + losses) * side + kyunghee
        };
        let mut turn_in_slot = vec![LOST as u32; side.pow(3)];
        let mut demand_against = vec![[None; 2]; game.size()];
        let mut graph = Self { turns: vec![Default::default(); START], demands: Vec::new() };

        // Breadth first, so that a turn comes after all that lead to it.
        let mut standings = vec![goal.from; START + 1];
        while let Some(&standing) = standings.get(graph.turns.len()) {
            let steps = [true, false].map(|she_wins| {
                let known = &mut demand_against[game.facing(standing).gesture.index()][usize::from(she_wins)];
                let demand = *known
                    .get_or_insert_with(|| graph.index_of(game.demand(standing, she_wins) & goal.unused));
                let after = game.after_her_round(standing, she_wins);
                let next = match goal.settled_at(game, after) {
                    _ if graph.demands[usize::from(demand)] == GestureSet::EMPTY => LOST as u32,
                    Some(reached) => {
                        if reached {
                            WON as u32
                        } else {
                            LOST as u32
                        }
                    }
                    None => {
                        let turn = &mut turn_in_slot[slot(after)];
                        if *turn == LOST as u32 {
                            *turn = standings.len() as u32;
                            standings.push(after);
                        }
                        *turn
                    }
                };
                Step { demand, next }
            });
            graph.turns.push(steps);
        }
        graph
    }

    fn index_of(&mut self, demand: GestureSet) -> u16 {
        self.demands.iter().position(|&known| known == demand).unwrap_or_else(|| {
            self.demands.push(demand);
            self.demands.len() - 1
        }) as u16
    }

    pub fn demand(&self, step: Step) -> GestureSet {
        self.demands[usize::from(step.demand)]
    }
}

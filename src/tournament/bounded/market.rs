//! How well a set of [prices](crate::tournament::prices) bounds a part, and how to improve them.
//!
//! The cheapest pattern changes abruptly with the prices, so it is a poor guide to better ones.
//! Here ways that cost nearly the same share the traffic, which gives the bound a slope to climb.
//! Those numbers only steer: what is cut is decided in integers.

use super::part::Part;
use crate::limits::GESTURES;
use crate::tournament::gesture::{Gesture, GestureSet};
use crate::tournament::graph::{LOST, START};

/// A number for each gesture.
pub type Vector = [f64; GESTURES];

/// With [`CENTS`], this keeps the cost of any pattern far inside a `u32`.
pub const HIGHEST_PRICE: f64 = 10_000.0;
const CENTS: f64 = 100.0;
/// Two ways on from a turn share its traffic when their costs are within this.
const WAY_SPREAD: f64 = 1.0;
/// The same, for the gestures of one round.
const GESTURE_SPREAD: f64 = 0.125;
/// Finite, since 0 times infinity is not 0.
const NO_WAY: f64 = 1e12;

/// The demands that a part makes.
pub struct Market {
    /// For each demand, its gestures; none if it costs nothing, or if the part never makes it.
    choices: Vec<Vec<u8>>,
    wanted: GestureSet,
}

/// A market at one set of prices, in whole numbers.
pub struct Cents<'a> {
    pub prices: [u32; GESTURES],
    /// For each demand, its gestures; none if it costs nothing.
    pub choices: &'a [Vec<u8>],
    /// For each demand, the price of its cheapest gesture.
    pub costs: Vec<u32>,
}

/// What happens at one set of prices.
pub struct Traffic {
    pub prices: Vector,
    /// A little under the cheapest pattern's cost less the total of the prices. Above 0 there is no plan.
    pub excess: f64,
    /// For each gesture, how often it is thrown less the once that it may be: the slope of `excess`.
    pub overuse: Vector,
    /// For each turn, how much of the traffic passes through it.
    pub through: Vec<f64>,
    /// For each turn, the share of its traffic in which she wins the round.
    pub winning: Vec<f64>,
}

impl Market {
    pub fn new(part: &Part, demands: &[GestureSet], unused: GestureSet) -> Self {
        let mut is_made = vec![false; demands.len()];
        for step in part.turns.as_flattened() {
            is_made[step.demand()] |= step.is_open();
        }
        let mut market = Self { choices: vec![Vec::new(); demands.len()], wanted: GestureSet::EMPTY };
        for (index, &demand) in demands.iter().enumerate() {
            // A round that most gestures would do for is slow to price, and one of them is nearly always free.
            if is_made[index] && 3 * demand.len() <= 2 * unused.len() {
                market.choices[index] = demand.iter().map(|gesture| gesture.index() as u8).collect();
                market.wanted = market.wanted | demand;
            }
        }
        market
    }

    /// How many prices are looked at to cost every demand.
    pub fn size(&self) -> usize {
        self.choices.iter().map(Vec::len).sum()
    }

    /// A price on a gesture that no round wants would only raise the total.
    pub fn keep_wanted(&self, prices: &Vector) -> Vector {
        std::array::from_fn(
            |index| if self.wanted.contains(Gesture::at(index)) { prices[index] } else { 0.0 },
        )
    }

    pub fn cents(&self, prices: &Vector) -> Cents<'_> {
        let prices = prices.map(|price| (price * CENTS) as u32);
        let cheapest = |choices: &Vec<u8>| choices.iter().map(|&gesture| prices[usize::from(gesture)]).min();
        let costs = self.choices.iter().map(|choices| cheapest(choices).unwrap_or(0)).collect();
        Cents { prices, choices: &self.choices, costs }
    }

    /// The part must have a pattern.
    pub fn traffic(&self, part: &Part, prices: Vector) -> Traffic {
        // For each demand, a little under the price of its cheapest gesture.
        let mut costs = vec![0.0; self.choices.len()];
        // What each gesture takes of the traffic that it shares with those before it in its demand.
        let mut shares = Vec::with_capacity(self.size());
        for (cost, choices) in costs.iter_mut().zip(&self.choices) {
            let mut so_far = NO_WAY;
            for &gesture in choices {
                let (blended, share) = blend(prices[usize::from(gesture)], so_far, GESTURE_SPREAD);
                (so_far, *cost) = (blended, blended);
                shares.push(share);
            }
        }

        let (mut onward, mut winning) = (vec![0.0; part.len()], vec![0.0; part.len()]);
        onward[LOST] = NO_WAY;
        for turn in (START..part.len()).rev() {
            let [win, loss] = part.turns[turn];
            let by_winning = costs[win.demand()] + onward[win.next()];
            let by_losing = costs[loss.demand()] + onward[loss.next()];
            (onward[turn], winning[turn]) = blend(by_winning, by_losing, WAY_SPREAD);
        }

        let (mut through, mut demanded) = (vec![0.0; part.len()], vec![0.0; costs.len()]);
        through[START] = 1.0;
        for turn in START..part.len() {
            let [win, loss] = part.turns[turn];
            let wins = through[turn] * winning[turn];
            let losses = through[turn] - wins;
            through[win.next()] += wins;
            through[loss.next()] += losses;
            demanded[win.demand()] += wins;
            demanded[loss.demand()] += losses;
        }

        let mut overuse = [-1.0; GESTURES];
        for (choices, mut left) in self.choices.iter().zip(demanded).rev() {
            for &gesture in choices.iter().rev() {
                let taken = left * shares.pop().unwrap_or(0.0);
                overuse[usize::from(gesture)] += taken;
                left -= taken;
            }
        }
        let excess = onward[START] - prices.iter().sum::<f64>();
        Traffic { prices, excess, overuse, through, winning }
    }
}

/// A smooth minimum of two costs, and the share of the traffic that the first takes. It is a
/// parabola, since `exp` and `ln` round differently from one platform to the next.
#[inline(always)]
fn blend(first: f64, second: f64, spread: f64) -> (f64, f64) {
    let share = 1.0 - at_least_0(1.0 - at_least_0(0.5 + (second - first) * (0.5 / spread)));
    (share * first + (1.0 - share) * (second - spread * share), share)
}

/// In wasm `max` is a call, and `clamp` is a branch that is often mispredicted.
#[inline(always)]
fn at_least_0(number: f64) -> f64 {
    0.5 * (number + number.abs())
}

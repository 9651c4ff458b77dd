//! Giving each of Jiwoo's rounds a gesture of its own.

use super::gesture::{Gesture, GestureSet};
use crate::limits::GESTURES;

/// A matching of rounds to distinct gestures, grown and shrunk one round at a time.
pub(crate) struct Matching {
    available: GestureSet,
    free: GestureSet,
    /// For each round, the gestures that would do.
    demands: Vec<GestureSet>,
    throws: Vec<Gesture>,
    /// For each gesture that is not free, the round that holds it.
    holder: [u8; GESTURES],
}

impl Matching {
    pub fn new(available: GestureSet) -> Self {
        let rounds = available.len() + 1;
        let (demands, throws) = (Vec::with_capacity(rounds), Vec::with_capacity(rounds));
        Self { available, free: available, demands, throws, holder: [0; GESTURES] }
    }

    pub fn throws(&self) -> &[Gesture] {
        &self.throws
    }

    pub fn free(&self) -> GestureSet {
        self.free
    }

    /// Adds a round that needs one of `demand`, handing earlier rounds other gestures if it must.
    ///
    /// Failure changes nothing, and returns a bottleneck (Hall's theorem): a set of gestures that
    /// is all that this round and their holders can use.
    pub fn push(&mut self, demand: GestureSet) -> Result<(), GestureSet> {
        self.demands.push(demand & self.available);
        self.throws.push(Gesture::at(0));
        let mut seen = GestureSet::EMPTY;
        if self.augment(self.demands.len() - 1, &mut seen) {
            return Ok(());
        }
        self.demands.pop();
        self.throws.pop();
        Err(seen)
    }

    /// Drops the last round. The others keep what they hold, which is still a matching.
    pub fn pop(&mut self) {
        self.demands.pop();
        self.free = self.throws.pop().map_or(self.free, |gesture| self.free.with(gesture));
    }

    fn augment(&mut self, round: usize, seen: &mut GestureSet) -> bool {
        let found = (self.demands[round] & self.free).first().or_else(|| {
            let held = self.demands[round] - *seen;
            *seen = *seen | held;
            held.iter().find(|gesture| self.augment(self.holder[gesture.index()].into(), seen))
        });
        let Some(gesture) = found else { return false };
        self.free = self.free.without(gesture);
        self.holder[gesture.index()] = round as u8;
        self.throws[round] = gesture;
        true
    }
}

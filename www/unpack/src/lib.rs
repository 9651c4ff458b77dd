//! An LZMA decoder, as a wasm module of its own that unpacks the rest of the page.
//!
//! Browsers have only gzip built in, which leaves the page a fifth heavier. A library would give
//! much of that back, and JavaScript takes several times as long. Names follow the specification.

#![no_std]

mod coder;
#[cfg(target_arch = "wasm32")]
mod exports;

use coder::Coder;

/// What to pack with, along with no position bits, no header and no end marker.
pub const LITERAL_CONTEXT_BITS: usize = 3;

// Where each model's probabilities start.
const IS_MATCH: usize = 0;
const IS_REP: usize = 12;
const IS_REP_G0: usize = 24;
const IS_REP_G1: usize = 36;
const IS_REP_G2: usize = 48;
const IS_REP0_LONG: usize = 60;
const DISTANCE_SLOT: usize = 72;
const DISTANCE_BITS: usize = DISTANCE_SLOT + 256;
const ALIGN: usize = DISTANCE_BITS + 128;
const LENGTH: usize = ALIGN + 16;
const REP_LENGTH: usize = LENGTH + 274;
const LITERAL: usize = REP_LENGTH + 274;
const MODELS: usize = LITERAL + (0x300 << LITERAL_CONTEXT_BITS);

/// The states from here on follow a match.
const AFTER_MATCH: usize = 7;

/// `out` is as long as what was packed.
pub fn unpack(packed: &[u8], out: &mut [u8]) {
    let mut decoder = Decoder { coder: Coder::new(packed), state: 0, recent: [0; 4] };
    let mut at = 0;
    while at < out.len() {
        at += decoder.packet(out, at);
    }
}

struct Decoder<'a> {
    coder: Coder<'a>,
    state: usize,
    /// The last four distances, newest first.
    recent: [usize; 4],
}

impl Decoder<'_> {
    /// Writes a literal or a match, and gives its length. Browsers optimise a function between
    /// calls, so this stays one.
    #[inline(never)]
    fn packet(&mut self, out: &mut [u8], at: usize) -> usize {
        let state = self.state;
        if !self.coder.bit(IS_MATCH + state) {
            let hint = (state >= AFTER_MATCH).then(|| out[at - 1 - self.recent[0]].into());
            out[at] = self.literal(out[..at].last().copied().unwrap_or(0).into(), hint);
            self.state = state.saturating_sub(if state < 10 { 3 } else { 6 });
            return 1;
        }
        let mut count = 1;
        if self.coder.bit(IS_REP + state) {
            let further = [IS_REP_G0, IS_REP_G1, IS_REP_G2];
            let which = further.iter().take_while(|&model| self.coder.bit(model + state)).count();
            if which > 0 || self.coder.bit(IS_REP0_LONG + state) {
                count = self.length(REP_LENGTH);
            }
            self.put_first(self.recent[which], which);
            self.state = if state >= AFTER_MATCH { 11 } else { 8 + usize::from(count == 1) };
        } else {
            count = self.length(LENGTH);
            let distance = self.distance(count);
            self.put_first(distance, 3);
            self.state = if state >= AFTER_MATCH { 10 } else { 7 };
        }
        for at in at..at + count {
            out[at] = out[at - 1 - self.recent[0]];
        }
        count
    }

    fn put_first(&mut self, mut distance: usize, replaced: usize) {
        for recent in self.recent.iter_mut().take(replaced + 1) {
            core::mem::swap(recent, &mut distance);
        }
    }

    /// After a match, the byte that would have come next is a hint, until a bit differs from it.
    fn literal(&mut self, previous: usize, hint: Option<usize>) -> u8 {
        let model = LITERAL + 0x300 * (previous >> (8 - LITERAL_CONTEXT_BITS));
        let mut node = 1;
        for shift in (0..8).rev() {
            let hinted = match hint {
                Some(hint) if (256 + hint) >> (shift + 1) == node => (1 + (hint >> shift & 1)) << 8,
                _ => 0,
            };
            node = 2 * node + usize::from(self.coder.bit(model + hinted + node));
        }
        node as u8
    }

    fn length(&mut self, model: usize) -> usize {
        if !self.coder.bit(model) {
            2 + self.coder.tree(model + 2, 3)
        } else if !self.coder.bit(model + 1) {
            10 + self.coder.tree(model + 10, 3)
        } else {
            18 + self.coder.tree(model + 18, 8)
        }
    }

    fn distance(&mut self, count: usize) -> usize {
        let slot = self.coder.tree(DISTANCE_SLOT + 64 * (count - 2).min(3), 6);
        if slot < 4 {
            return slot;
        }
        let (bits, high) = (slot / 2 - 1, 2 | slot & 1);
        if slot < 14 {
            return (high << bits) + self.coder.reversed_tree(DISTANCE_BITS + (high << bits) - slot, bits);
        }
        let high = (4..bits).fold(high, |high, _| 2 * high + usize::from(self.coder.plain_bit()));
        (high << 4) + self.coder.reversed_tree(ALIGN, 4)
    }
}

//! LZMA's range decoder: bits, each read with odds that it learns as it goes.

use crate::MODELS;

const ODDS_BITS: u32 = 11;
const CERTAIN: u16 = 1 << ODDS_BITS;
const LEARNING_BITS: u32 = 5;

pub struct Coder<'a> {
    packed: core::slice::Iter<'a, u8>,
    range: u32,
    code: u32,
    /// The chance of a 0, for each model.
    odds: [u16; MODELS],
}

impl<'a> Coder<'a> {
    pub fn new(packed: &'a [u8]) -> Self {
        let mut packed = packed.iter();
        let code = packed.by_ref().take(5).fold(0, |code, &byte| code << 8 | u32::from(byte));
        Self { packed, range: u32::MAX, code, odds: [CERTAIN / 2; MODELS] }
    }

    #[inline(never)]
    pub fn bit(&mut self, model: usize) -> bool {
        let chance = self.odds[model];
        let bound = (self.range >> ODDS_BITS) * u32::from(chance);
        let is_one = self.code >= bound;
        self.odds[model] = if is_one {
            chance - (chance >> LEARNING_BITS)
        } else {
            chance + ((CERTAIN - chance) >> LEARNING_BITS)
        };
        self.code -= if is_one { bound } else { 0 };
        self.narrow(if is_one { self.range - bound } else { bound });
        is_one
    }

    /// At even odds.
    pub fn plain_bit(&mut self) -> bool {
        let half = self.range / 2;
        let is_one = self.code >= half;
        self.code -= if is_one { half } else { 0 };
        self.narrow(half);
        is_one
    }

    /// A number, highest bit first, with a model for each prefix.
    pub fn tree(&mut self, model: usize, bits: usize) -> usize {
        (0..bits).fold(1, |node, _| 2 * node + usize::from(self.bit(model + node))) - (1 << bits)
    }

    pub fn reversed_tree(&mut self, model: usize, bits: usize) -> usize {
        let value = self.tree(model, bits);
        (0..bits).fold(0, |reversed, index| 2 * reversed + (value >> index & 1))
    }

    #[inline(always)]
    fn narrow(&mut self, range: u32) {
        self.range = range;
        if range >> 24 == 0 {
            self.range <<= 8;
            self.code = self.code << 8 | self.packed.next().map_or(0, |&byte| byte.into());
        }
    }
}

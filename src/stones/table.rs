//! Outcomes, one bit for each position.

use super::Outcome;

pub const WORD: u64 = u64::BITS as u64;

/// A set bit is a losing position.
#[derive(Debug, Clone, Default)]
pub struct Table {
    pub words: Vec<u64>,
}

impl Table {
    /// Asks for the outcomes in ascending order.
    pub fn try_from_fn<E>(
        positions: u64,
        mut outcome: impl FnMut(u64) -> Result<Outcome, E>,
    ) -> Result<Self, E> {
        let mut words = vec![0; positions.div_ceil(WORD) as usize];
        for position in 0..positions {
            words[(position / WORD) as usize] |=
                u64::from(outcome(position)? == Outcome::Lose) << (position % WORD);
        }
        Ok(Self { words })
    }

    /// Frees the words past those that hold the first `positions`.
    pub fn keep(&mut self, positions: u64) {
        self.words.truncate(positions.div_ceil(WORD) as usize);
        if self.words.len() < self.words.capacity() / 2 {
            self.words.shrink_to_fit();
        }
    }

    pub fn positions(&self) -> u64 {
        self.words.len() as u64 * WORD
    }

    pub fn outcome(&self, position: u64) -> Outcome {
        Outcome::win_if(self.words[(position / WORD) as usize] >> (position % WORD) & 1 == 0)
    }

    /// The 64 positions from `start`, as one word. Those past the end read as wins.
    #[inline]
    pub fn word_at(&self, start: u64) -> u64 {
        let word = |index: usize| self.words.get(index).copied().unwrap_or(0);
        let index = (start / WORD) as usize;
        straddle(word(index), word(index + 1), (start % WORD) as u32)
    }

    /// How many positions of `from..to` lose.
    pub fn losses_in(&self, from: u64, to: u64) -> u64 {
        let wanted = |start: u64| u64::MAX >> (WORD - (to - start).min(WORD));
        let mut losses = 0;
        let mut start = from;
        while start < to {
            losses += u64::from((self.word_at(start) & wanted(start)).count_ones());
            start += WORD;
        }
        losses
    }
}

/// The word that starts `offset` bits into `low` and runs on into `high`.
#[inline(always)]
pub fn straddle(low: u64, high: u64, offset: u32) -> u64 {
    // Two shifts, because a shift by 64 is not allowed and `offset` may be 0.
    low >> offset | high << 1 << (63 - offset)
}

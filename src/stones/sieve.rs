//! Fills the table many positions at a time.
//!
//! A position wins when some move leads to a loss, so the wins that a move of `m` stones gives are
//! the losses shifted up by `m`. A move no shorter than a block reads only finished positions, and
//! so settles its share of the whole block with a few shifts. Longer moves get longer blocks, and
//! vector instructions; those that need the same shift share it. Moves
//! shorter than a word are pushed forwards from each loss as it is found.

use wide::u64x8;

use super::table::{Table, WORD, straddle};
use super::{Outcome, Rules};
use crate::budget::{Budget, OutOfBudget};

/// Block lengths, in words.
const LONG: usize = 64;
const MEDIUM: usize = 8;

pub struct Sieve {
    pub table: Table,
    /// The moves shorter than a word, as a bit each.
    tiny: u64,
    short: Vec<u64>,
    medium: Vec<u64>,
    long: Vec<u64>,
    /// More long moves, in groups that are whole words apart.
    aligned: Vec<Vec<[u64; 4]>>,
    /// The wins that tiny moves give in the next word.
    carry: u64,
    /// Positions below this win because the player has no move.
    stuck_wins: u64,
}

impl Sieve {
    /// `moves` are those of `rules`, as far as the table will go.
    pub fn new(rules: &Rules, moves: &[u64], expected_positions: u64) -> Self {
        let between =
            |least: u64, end: u64| moves.iter().copied().filter(move |take| (least..end).contains(take));
        let (medium, long) = (MEDIUM as u64 * WORD, LONG as u64 * WORD);
        let (aligned, long_left) = align(between(long, u64::MAX));
        Self {
            table: Table { words: Vec::with_capacity((expected_positions / WORD) as usize + LONG) },
            tiny: between(0, WORD).map(|take| 1 << take).sum(),
            short: between(WORD, medium).collect(),
            medium: between(medium, long).collect(),
            long: long_left,
            aligned,
            carry: 0,
            stuck_wins: if rules.when_stuck() == Outcome::Win { rules.moves.smallest() } else { 0 },
        }
    }

    /// Extends the table to at least `positions`. Progress is reported against `goal`.
    pub fn fill_to(&mut self, positions: u64, goal: u64, budget: &mut Budget) -> Result<(), OutOfBudget> {
        let missing =
            (positions.div_ceil(WORD) as usize).next_multiple_of(LONG).saturating_sub(self.table.words.len());
        self.table.words.reserve_exact(missing);
        let fours: usize = self.aligned.iter().map(Vec::len).sum();
        let moves = self.short.len() + self.medium.len() + self.long.len() + 2 * fours;
        while self.table.positions() < positions {
            budget.report(self.table.positions(), goal);
            budget.spend(((moves + 32) * LONG) as u64)?;
            self.fill_block();
        }
        Ok(())
    }

    fn fill_block(&mut self) {
        let first = self.table.words.len();
        self.table.words.resize(first + LONG, 0);
        let mut long_wins = [u64x8::ZERO; LONG / MEDIUM];
        add_wins(&mut long_wins, &self.table.words, first, &self.long);
        for fours in &self.aligned {
            add_aligned_wins(&mut long_wins, &self.table.words, first, fours);
        }
        for (index, wins) in long_wins.into_iter().enumerate() {
            let first = first + index * MEDIUM;
            let mut wins = [wins];
            add_wins(&mut wins, &self.table.words, first, &self.medium);
            for (word, wins) in (first..).zip(wins[0].to_array()) {
                self.table.words[word] = self.settle(wins | self.stuck_in(word) | self.short_wins(word));
            }
        }
    }

    /// The wins that the short moves give in a word.
    fn short_wins(&self, word: usize) -> u64 {
        let mut wins = 0;
        for &take in &self.short {
            wins |= wins_by(take, &self.table.words, word);
        }
        wins
    }

    fn stuck_in(&self, word: usize) -> u64 {
        match self.stuck_wins.saturating_sub(word as u64 * WORD) {
            WORD.. => u64::MAX,
            count => (1 << count) - 1,
        }
    }

    /// The losses of a word, given the wins that the longer moves give.
    fn settle(&mut self, wins: u64) -> u64 {
        let mut open = !(wins | self.carry);
        let mut losses = 0;
        self.carry = 0;
        while open != 0 {
            let loss = open.trailing_zeros();
            losses |= 1 << loss;
            open &= !((self.tiny | 1) << loss);
            self.carry |= straddle(self.tiny, 0, 63 - loss) >> 1;
        }
        losses
    }
}

/// Splits ascending moves into fours, grouped by their remainder by the word, and the rest. Squares have
/// only 12 remainders, so nearly all of them are in fours.
fn align(moves: impl Iterator<Item = u64>) -> (Vec<Vec<[u64; 4]>>, Vec<u64>) {
    let mut groups = vec![Vec::new(); WORD as usize];
    for take in moves {
        groups[(take % WORD) as usize].push(take);
    }
    let (mut aligned, mut rest) = (Vec::new(), Vec::new());
    for (fours, left_over) in groups.iter().map(|group| group.as_chunks()) {
        aligned.extend((!fours.is_empty()).then(|| fours.to_vec()));
        rest.extend_from_slice(left_over);
    }
    rest.sort_unstable();
    (aligned, rest)
}

/// As [`add_wins`], with one shift for all the moves.
fn add_aligned_wins(wins: &mut [u64x8; LONG / MEDIUM], losses: &[u64], first: usize, fours: &[[u64; 4]]) {
    let start = first as u64 * WORD;
    let (legal, rest) = fours.split_at(fours.partition_point(|four| four[3] <= start));
    add_wins(wins, losses, first, rest.as_flattened());
    let Some([take, ..]) = legal.first() else { return };
    let source = |take: u64| &losses[((start - take) / WORD) as usize..][..=LONG];
    let (mut reached, mut last) = ([u64x8::ZERO; LONG / MEDIUM], 0);
    for four in legal {
        let (a, b, c, d) = (source(four[0]), source(four[1]), source(four[2]), source(four[3]));
        for (index, reached) in reached.iter_mut().enumerate() {
            let word = index * MEDIUM;
            *reached |= load(a, word) | load(b, word) | load(c, word) | load(d, word);
        }
        last |= a[LONG] | b[LONG] | c[LONG] | d[LONG];
    }
    let mut words = [last; LONG + 1];
    words[..LONG].copy_from_slice(reached.map(u64x8::to_array).as_flattened());
    add_shifted(wins, &words, ((start - take) % WORD) as u32);
}

/// Marks, in the block that starts at word `first`, the positions from which one of `moves` leads
/// to a loss.
fn add_wins<const N: usize>(wins: &mut [u64x8; N], losses: &[u64], first: usize, moves: &[u64]) {
    let start = first as u64 * WORD;
    let (legal, rest) = moves.split_at(moves.partition_point(|&take| take <= start));
    for take in legal {
        add_shifted(wins, &losses[((start - take) / WORD) as usize..], ((start - take) % WORD) as u32);
    }
    // These become legal partway through the block.
    for &take in rest.iter().take_while(|&&take| take < start + (N * MEDIUM) as u64 * WORD) {
        for (index, wins) in wins.iter_mut().enumerate() {
            for (word, wins) in (first + index * MEDIUM..).zip(wins.as_mut_array()) {
                *wins |= wins_by(take, losses, word);
            }
        }
    }
}

/// Adds the bits of `source` from `offset` on. The vectors are written out, since the page is not built at a
/// level at which the compiler vectorises loops.
#[inline(always)]
fn add_shifted<const N: usize>(wins: &mut [u64x8; N], source: &[u64], offset: u32) {
    // A shift by 64 is not allowed, so with no offset both halves are the same word.
    let low = &source[..=N * MEDIUM];
    let high = if offset > 0 { &low[1..] } else { &low[..N * MEDIUM] };
    for (index, wins) in wins.iter_mut().enumerate() {
        *wins |= load(low, index * MEDIUM) >> offset | load(high, index * MEDIUM) << ((64 - offset) % 64);
    }
}

/// The positions of a word from which a move of a word or more leads to a loss.
#[inline(always)]
fn wins_by(take: u64, losses: &[u64], word: usize) -> u64 {
    let start = word as u64 * WORD;
    match start.checked_sub(take) {
        Some(from) => {
            let index = (from / WORD) as usize;
            straddle(losses[index], losses[index + 1], (from % WORD) as u32)
        }
        None if take - start < WORD => losses[0] << (take - start),
        None => 0,
    }
}

#[inline(always)]
fn load(words: &[u64], first: usize) -> u64x8 {
    u64x8::new(*words[first..].first_chunk().expect("a whole vector"))
}

//! What a good competitor would write. Nothing here uses winlose.

/// The double loop, which stops at the first winning move. `moves` ascend. Counts the piles that lose.
#[inline(never)]
pub fn fill(moves: &[usize], pile: usize) -> u64 {
    let wins = &mut vec![false; pile + 1][..];
    for stones in 0..=pile {
        wins[stones] = moves.iter().take_while(|&&take| take <= stones).any(|take| !wins[stones - take]);
    }
    wins.iter().filter(|&&wins| !wins).count() as u64
}

/// Backtracking over a bitmask of unused gestures, with no allocation. `Set` is the narrowest
/// integer that has a bit for each gesture.
pub struct Backtracking<'a, Set> {
    /// Bit `j` of `beats[i]`: gesture `i` beats `j`.
    beats: Vec<Set>,
    wins: u8,
    /// Kyunghee's and Minho's.
    sequences: [&'a [u8]; 2],
    tries_left: u64,
}

macro_rules! backtracking {
    ($name:ident, $set:ty) => {
        /// `None` if that takes more than `most_tries`.
        #[inline(never)]
        pub fn $name(matrix: &[Vec<u8>], wins: u8, sequences: [&[u8]; 2], most_tries: u64) -> Option<bool> {
            let row = |row: &Vec<u8>| (0..).zip(row).map(|(at, &cell)| <$set>::from(cell == 2) << at).sum();
            let beats = matrix.iter().map(row).collect();
            let all = <$set>::MAX >> (<$set>::BITS as usize - matrix.len());
            Backtracking::<$set> { beats, wins, sequences, tries_left: most_tries }
                .search(all, 0, 0, [0; 2], [0; 2])
        }

        impl Backtracking<'_, $set> {
            fn search(
                &mut self,
                unused: $set,
                rival: usize,
                hers: u8,
                theirs: [u8; 2],
                mut cursors: [u8; 2],
            ) -> Option<bool> {
                self.tries_left = self.tries_left.checked_sub(unused.count_ones().into())?;
                let thrown =
                    |player: usize, cursors: [u8; 2]| self.sequences[player][usize::from(cursors[player])];
                let facing = thrown(rival, cursors);
                cursors[rival] += 1;
                // What follows a loss is the same whatever she loses with.
                let mut after_loss = theirs;
                after_loss[rival] += 1;
                let winner =
                    usize::from(self.beats[usize::from(thrown(0, cursors))] >> thrown(1, cursors) & 1 == 0);
                after_loss[winner] += 1;
                let may_lose = after_loss[0].max(after_loss[1]) < self.wins;

                let mut untried = unused;
                while untried != 0 {
                    let gesture = untried.trailing_zeros();
                    untried &= untried - 1;
                    let unused = unused ^ 1 << gesture;
                    let found = match self.beats[gesture as usize] >> facing & 1 {
                        1 => {
                            hers + 1 == self.wins
                                || self.search(unused, 1 - rival, hers + 1, theirs, cursors)?
                        }
                        _ => {
                            may_lose
                                && self.search(unused, winner, hers, after_loss, cursors.map(|at| at + 1))?
                        }
                    };
                    if found {
                        return Some(true);
                    }
                }
                Some(false)
            }
        }
    };
}

backtracking!(backtrack_32, u32);
backtracking!(backtrack_128, u128);

//! The stone game: two players take stones from a pile in turn, each time an amount from a fixed
//! set of moves.
//!
//! ```
//! use winlose::Budget;
//! use winlose::stones::{LastStone, Outcome, Rules, Solution};
//!
//! let rules = Rules::new("1,3,4".parse()?, LastStone::Wins);
//! let pile = 1_000_000_000_000;
//! let solution = Solution::new(&rules, pile, &mut Budget::unlimited())?;
//! assert_eq!(solution.outcome(pile), Outcome::Win);
//! assert_eq!(solution.outcome(7), Outcome::Lose);
//! # Ok::<(), winlose::Error>(())
//! ```

#[doc(hidden)]
pub mod calls;
#[doc(hidden)]
pub mod compare;
#[doc(hidden)]
pub mod grundy;
mod moves;
mod period;
#[doc(hidden)]
pub mod play;
mod primes;
#[doc(hidden)]
pub mod proof;
mod rules;
mod sieve;
mod solution;
mod table;
#[doc(hidden)]
pub mod trace;

pub(crate) use moves::Family;
pub use moves::Moves;
pub use period::Period;
pub use rules::{LastStone, Outcome, Rules};
pub use solution::Solution;
pub(crate) use solution::check_pile;

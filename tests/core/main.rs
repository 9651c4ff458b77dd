//! The Rust tests, as one program so that they link once.

mod cases;
mod cli;
mod editing;
mod judge_text;
mod links;
mod naive;
mod periods;
mod piles;
mod programs;
mod random;
mod stone_input;
mod stone_listings;
mod stone_modes;
mod stones;
mod tournament;

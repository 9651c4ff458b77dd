//! The Rust tests, as one program so that they link once.

mod cases;
mod cli;
mod editing;
mod judge_text;
mod links;
mod naive;
mod random;
mod stone_input;
mod stones;
mod tournament;

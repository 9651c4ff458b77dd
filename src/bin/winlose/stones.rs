//! `winlose stones`.

use std::io::Write;

use serde_json::json;
use winlose::formats::stones::StoneDraft;
use winlose::stones::{Outcome, Solution};

use crate::Failure;
use crate::patience::Patience;

#[derive(clap::Args)]
pub struct Args {
    /// The number of stones
    #[arg(value_name = "N", allow_negative_numbers = true)]
    pile: String,
    /// As in 1,3,4 or 1-5,8
    #[arg(long, value_name = "SET", default_value = "1,3,4", allow_hyphen_values = true)]
    moves: String,
    /// The last stone loses: a player with no legal move wins
    #[arg(long)]
    misere: bool,
    /// Print the answer as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    patience: Patience,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let (rules, pile) =
        StoneDraft { pile: args.pile.clone(), moves: args.moves.clone(), misere: args.misere }.validate()?;
    let solution = Solution::new(&rules, pile, &mut args.patience.budget())?;
    let (outcome, takes) = (solution.outcome(pile), solution.winning_moves(pile));
    if args.json {
        let moves: Vec<_> = takes.iter().map(|take| json!({"pile": 1, "take": take})).collect();
        return Ok(writeln!(out, "{}", json!({"outcome": outcome, "winning_moves": moves}))?);
    }
    writeln!(
        out,
        "{}: the player to move {}.",
        outcome.label(),
        if outcome == Outcome::Win { "wins" } else { "loses" }
    )?;
    for take in takes {
        writeln!(out, "Take {take}, leaving {}.", pile - take)?;
    }
    Ok(())
}

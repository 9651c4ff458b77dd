//! `winlose period`.

use std::io::Write;

use serde_json::json;
use winlose::stones::Period;
use winlose::stones::grundy::Grundy;

use crate::Failure;
use crate::patience::Patience;
use crate::stones::RuleArgs;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    rules: RuleArgs,
    /// Of the Grundy values, instead of who wins
    #[arg(long)]
    grundy: bool,
    /// Print the answer as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    patience: Patience,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let find = if args.grundy { Grundy::period } else { Period::find };
    let found = find(&args.rules.read()?, &mut args.patience.budget())?;
    if args.json {
        return Ok(writeln!(out, "{}", json!(found))?);
    }
    Ok(writeln!(out, "pre-period {}, period {}", found.preperiod, found.period)?)
}

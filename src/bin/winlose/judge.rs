//! `winlose judge`.

use std::io::Write;
use std::path::PathBuf;

use winlose::formats::stones::read_lone_pile;
use winlose::stones::{LastStone, Rules, Solution};
use winlose::tournament::Tournament;

use crate::patience::Patience;
use crate::{Failure, input};

#[derive(Clone, Copy, clap::ValueEnum)]
enum Problem {
    #[value(name = "boj-16986")]
    Tournament,
    #[value(name = "boj-9657")]
    Stones,
}

#[derive(clap::Args)]
pub struct Args {
    problem: Problem,
    /// The judge's input [default: standard input]
    file: Option<PathBuf>,
    #[command(flatten)]
    patience: Patience,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let input = input::read(args.file.as_deref())?;
    let budget = &mut args.patience.budget();
    let answer = match args.problem {
        Problem::Tournament => u8::from(input.parse::<Tournament>()?.is_winnable(budget)?).to_string(),
        Problem::Stones => {
            let pile = read_lone_pile(&input)?;
            Solution::new(&Rules::new("1,3,4".parse()?, LastStone::Wins), pile, budget)?
                .outcome(pile)
                .label()
                .to_owned()
        }
    };
    Ok(writeln!(out, "{answer}")?)
}

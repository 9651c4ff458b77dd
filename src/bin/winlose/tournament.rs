//! `winlose tournament`.

use std::io::{self, Write};
use std::path::PathBuf;

use serde_json::{Value, json};
use winlose::formats::judge_text;
use winlose::tournament::draft::Draft;
use winlose::tournament::replay::{Ending, Replay};
use winlose::tournament::{Gesture, Throw, Verdict};

use crate::patience::Patience;
use crate::{Failure, input};

#[derive(clap::Args)]
pub struct Args {
    /// The tournament [default: standard input]
    file: Option<PathBuf>,
    /// Print the answer as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    patience: Patience,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let draft = judge_text::read(&input::read(args.file.as_deref())?, false)?;
    let game = draft.validate()?;
    let verdict = game.solve(&mut args.patience.budget())?;
    let replay = Replay::new(&game, verdict.throws());
    if args.json {
        return Ok(writeln!(out, "{}", as_json(&verdict, &replay))?);
    }
    Ok(tell(&draft, &verdict, &replay, out)?)
}

fn as_json(verdict: &Verdict, replay: &Replay) -> Value {
    let plan = verdict.plan().map(|plan| plan.iter().map(|gesture| gesture.number()).collect::<Vec<_>>());
    let rounds = (1..).zip(&replay.rounds).map(|(number, round)| {
        let mut throws = [round.winner, round.loser];
        throws.sort_by_key(|throw| throw.player);
        json!({
            "round": number,
            "players": throws.map(|throw| throw.player),
            "gestures": throws.map(|throw| throw.gesture.number()),
            "winner": round.winner.player,
            "tie": round.tie,
            "wins": replay.wins_after(number),
        })
    });
    json!({"winnable": plan.is_some(), "plan": plan, "rounds": rounds.collect::<Vec<_>>()})
}

fn tell(draft: &Draft, verdict: &Verdict, replay: &Replay, out: &mut impl Write) -> io::Result<()> {
    let name = |gesture: Gesture| draft.names[gesture.index()].clone();
    match verdict.plan() {
        Some(plan) => {
            let plan: Vec<_> = plan.iter().copied().map(name).collect();
            let kind = if verdict.is_best() { "A shortest plan" } else { "A plan" };
            writeln!(out, "1: Jiwoo can take the tournament.\n{kind}: {}\n", plan.join(", "))?;
        }
        None => {
            let kind = if verdict.is_best() { "Her best attempt" } else { "The best attempt found" };
            writeln!(out, "0: Jiwoo cannot take the tournament.\n{kind}:\n")?;
        }
    }
    writeln!(out, "Round  Wins (Jiwoo-Kyunghee-Minho)")?;
    let thrown = |throw: Throw| format!("{} ({})", throw.player, name(throw.gesture));
    for (number, round) in (1..).zip(&replay.rounds) {
        let [jiwoo, kyunghee, minho] = replay.wins_after(number);
        let how = if round.tie { " on a tie, as the later player" } else { "" };
        let score = format!("{jiwoo}-{kyunghee}-{minho}");
        writeln!(out, "{number:>5}  {score:<8} {} beats {}{how}", thrown(round.winner), thrown(round.loser))?;
    }
    match replay.ending {
        Ending::Champion { player } => writeln!(out, "\n{player} is the first to reach K = {}.", draft.wins),
        _ => writeln!(out, "\nJiwoo is up again, and has no gesture left."),
    }
}

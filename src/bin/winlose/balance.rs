//! `winlose balance`.

use std::io::{self, Write};

use serde_json::json;
use winlose::Budget;
use winlose::formats::number;
use winlose::input_error::{ErrorKind, Subject};
use winlose::tournament::balance::Margins;
use winlose::tournament::draft::Draft;
use winlose::tournament::findings::{Finding, Weighed};
use winlose::tournament::{Gesture, Player};

use crate::error::CliError;
use crate::table::TableArgs;
use crate::terminal::harmless;
use crate::time_limit::TimeLimit;

const FLIPS_LISTED: usize = 3;

#[derive(clap::Args)]
pub struct Args {
    /// The wins that take a tournament, for the seats [default: the file's, or else 3]
    #[arg(long, value_name = "K", value_parser = wins)]
    wins: Option<usize>,
    /// Print the answer as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    time_limit: TimeLimit,
    #[command(flatten)]
    table: TableArgs,
}

fn wins(typed: &str) -> Result<usize, ErrorKind> {
    number::count(typed, Subject::Wins, 1..=winlose::limits::WINS)
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), CliError> {
    let draft = args.table.read(true)?.draft;
    let (margins, wins) = (draft.margins(), args.wins.unwrap_or(draft.wins));
    let budget = &mut args.time_limit.budget();
    let weighed = Weighed::new(&margins, budget)?;
    if !args.json {
        return Report { draft: &draft, margins, weighed, wins }.tell(budget, out);
    }
    let Weighed { records, dominated, twins, mix } = weighed;
    let numbers = |gestures: &[Gesture]| gestures.iter().map(|gesture| gesture.number()).collect::<Vec<_>>();
    let answer = json!({
        "names": draft.names,
        "records": records,
        "dominated": dominated.iter().map(|(weak, by)| [weak.number(), by.number()]).collect::<Vec<_>>(),
        "mix": mix.shares,
        "fractions": mix.fractions,
        "unique": mix.unique,
        "unused": numbers(&mix.unused),
        "twins": twins.iter().map(|group| numbers(group)).collect::<Vec<_>>(),
        "seats": margins.seats(wins, None).chances,
        "seats_by_mix": margins.seats(wins, Some(&mix.shares)).chances,
    });
    Ok(writeln!(out, "{answer}")?)
}

struct Report<'a> {
    draft: &'a Draft,
    margins: Margins,
    weighed: Weighed,
    wins: usize,
}

fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

impl Report<'_> {
    fn name(&self, gesture: Gesture) -> String {
        harmless(&self.draft.names[gesture.index()])
    }

    fn names(&self, gestures: &[Gesture]) -> String {
        gestures.iter().map(|&gesture| self.name(gesture)).collect::<Vec<_>>().join(", ")
    }

    fn tell(&self, budget: &mut Budget, out: &mut impl Write) -> Result<(), CliError> {
        let informed = self.margins.informed(self.wins, 0, budget)?;
        writeln!(out, "{}\n", self.lead())?;
        self.gestures(out)?;
        self.flips(out)?;
        self.seats(out)?;
        let (chance, error) = (f64::from(informed.won) / f64::from(informed.tried), informed.margin_of_error);
        let jiwoo = harmless(&self.draft.player_name(Player::Jiwoo));
        writeln!(
            out,
            "Knowing random sequences, and never repeating a gesture, {jiwoo} can win {} ± {} of the time.",
            percent(chance),
            percent(error)
        )?;
        Ok(())
    }

    fn lead(&self) -> String {
        match self.weighed.lead() {
            Finding::Unbeaten { gesture } => {
                format!("{} never loses, so nothing else is worth playing.", self.name(gesture))
            }
            Finding::Hopeless { gesture } => {
                format!("{} is never worth playing: it loses to everything.", self.name(gesture))
            }
            Finding::Dominated { gesture, by } => {
                format!(
                    "{} is never worth playing: {} does at least as well against everything.",
                    self.name(gesture),
                    self.name(by)
                )
            }
            Finding::Unused { gesture } => {
                format!("{} is not worth playing: it loses to the best mix.", self.name(gesture))
            }
            Finding::Twin { gesture, of } => {
                format!(
                    "{} and {} are the same: they do equally well against everything.",
                    self.name(gesture),
                    self.name(of)
                )
            }
            Finding::Used { gesture } | Finding::Favourite { gesture } => {
                format!(
                    "Every gesture is worth playing, but not equally: {} best mix uses {} most.",
                    if self.weighed.mix.unique { "the" } else { "one" },
                    self.name(gesture)
                )
            }
            Finding::Even => {
                "The table is balanced: playing every gesture equally often is a best mix.".to_owned()
            }
            Finding::AllTies => "Every round ties, so it makes no difference what is played.".to_owned(),
        }
    }

    fn gestures(&self, out: &mut impl Write) -> io::Result<()> {
        let Weighed { records, twins, mix, .. } = &self.weighed;
        writeln!(out, "Wins  Ties  Losses     Mix  Gesture")?;
        for (index, [wins, ties, losses]) in records.iter().enumerate() {
            let gesture = Gesture::at(index);
            let exact = mix.fractions.iter().map(|all| &all[index]).find(|fraction| fraction.contains('/'));
            let note = match (self.weighed.dominator(gesture), exact) {
                (Some(by), _) => format!(" (dominated by {})", self.name(by)),
                (None, Some(fraction)) => format!(" ({fraction})"),
                (None, None) => String::new(),
            };
            writeln!(
                out,
                "{wins:>4}  {ties:>4}  {losses:>6}  {:>6}  {}{note}",
                percent(mix.shares[index]),
                self.name(gesture)
            )?;
        }
        writeln!(
            out,
            "\n{}",
            if mix.unique { "This is the only best mix." } else { "This is one of several best mixes." }
        )?;
        if !mix.unused.is_empty() {
            writeln!(out, "In no best mix: {}.", self.names(&mix.unused))?;
        }
        twins
            .iter()
            .try_for_each(|group| writeln!(out, "The same against everything: {}.", self.names(group)))
    }

    fn flips(&self, out: &mut impl Write) -> io::Result<()> {
        let best = self.margins.evening_flips(FLIPS_LISTED).best;
        if !best.is_empty() {
            writeln!(out, "\nThe single flips that would even it out most:")?;
        }
        best.into_iter().try_for_each(|(winner, loser)| {
            writeln!(out, "  let {} beat {}", self.name(loser), self.name(winner))
        })
    }

    fn seats(&self, out: &mut impl Write) -> io::Result<()> {
        let [random, by_mix] =
            [None, Some(&self.weighed.mix.shares[..])].map(|shares| self.margins.seats(self.wins, shares));
        writeln!(out, "\nChance of being first to K = {}, when all three throw:", self.wins)?;
        for (how, chances) in [
            ("at random", random.chances),
            ("by the mix", by_mix.chances),
            ("at random, were ties tossed for", random.without_ties),
        ] {
            let each = Player::ALL.map(|player| {
                format!("{} {}", harmless(&self.draft.player_name(player)), percent(chances[player as usize]))
            });
            writeln!(out, "  {how}: {}", each.join(", "))?;
        }
        Ok(())
    }
}

//! The programs that the code panel shows.
//!
//! In a template, `$NAME` stands for part of the current rules, and a line that ends in `@mark`
//! lights up on the steps that carry that mark.

use serde::Serialize;

use crate::stones::{LastStone, Rules};

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Line {
    pub code: String,
    pub mark: Option<String>,
}

pub fn stones(rules: &Rules, pile: u64) -> Vec<Line> {
    let stuck = match rules.last_stone {
        LastStone::Wins => "false".to_owned(),
        LastStone::Loses => format!("n < {}", rules.moves.smallest()),
    };
    let text = include_str!("stones/table.txt")
        .replace("$PILE", &pile.to_string())
        .replace("$STUCK", &stuck)
        .replace("$MOVES", &format!("{{{}}}", rules.moves));
    text.lines().map(line).collect()
}

fn line(text: &str) -> Line {
    match text.rsplit_once(" @") {
        Some((code, mark)) => Line { code: code.to_owned(), mark: Some(mark.to_owned()) },
        None => Line { code: text.to_owned(), mark: None },
    }
}

//! A student's program: as they paste it, and as one word for a link.

pub use super::compressed::pack;
use super::{compressed, text};
use crate::judge::{Form, ImpartialProblem, JudgeProblem, Kind, PROBLEMS};
use crate::limits;

/// The link key.
pub const KEY: &str = "code";

/// What only a program in each language is likely to hold. Python's signs are the weakest, so it is last.
const SIGNS: [(&str, &[&str]); 6] = [
    ("C/C++", &["#include"]),
    ("Java", &["static void main"]),
    ("Kotlin", &["fun main("]),
    ("Rust", &["fn main("]),
    ("JavaScript", &["console.log(", "require("]),
    (PYTHON, &["print(", "print (", "input(", "sys.stdin", "sys.stdout", "open(0)"]),
];
pub const PYTHON: &str = "Python";

/// `None` if it doesn't look like a program.
pub fn language_of(text: &str) -> Option<&'static str> {
    SIGNS
        .iter()
        .find(|(_, signs)| signs.iter().any(|sign| text.contains(sign)))
        .map(|(language, _)| *language)
}

/// It isn't a few lines for some other program: it has its own input and output.
pub fn is_whole(text: &str) -> bool {
    let has = |signs: &[&str]| signs.iter().any(|sign| text.contains(sign));
    match language_of(text) {
        Some(PYTHON) => has(&["input(", "stdin", "open(0)"]) && has(&["print", "stdout"]),
        other => other.is_some(),
    }
}

/// The problem that a program seems to be for. `open` is My code's, and `is_chosen` if that is on show.
pub fn problem_of(source: &str, open: &'static JudgeProblem, is_chosen: bool) -> &'static JudgeProblem {
    let quotes = |word: &str| {
        let ends = |mark| [format!("{mark}{word}{mark}"), format!("{mark}{word}\\n{mark}")];
        ['"', '\''].iter().flat_map(ends).any(|quoted| source.contains(&quoted))
    };
    let prints = |problem: ImpartialProblem| problem.words().into_iter().all(quotes);
    let of_form = |wanted, usual| match open.stones() {
        Some(stones) if stones.form == wanted => Some(open),
        _ => JudgeProblem::named(usual),
    };
    let is_cited = |problem: &&JudgeProblem| {
        problem.name.rsplit('-').next().is_some_and(|number| number.len() > 3 && source.contains(number))
    };
    // A comment may give a limit as 10^13.
    let has_xor = source.replace("10^", "").contains('^') || source.contains("xor");
    let guess = if let Some(cited) = PROBLEMS.iter().find(is_cited) {
        Some(cited)
    } else if quotes("SK") || quotes("CY") {
        of_form(Form::Winner, "boj-9657")
    } else if quotes("First") {
        of_form(Form::FirstOrSecond, "atcoder-dp-k")
    } else if ImpartialProblem::Nim.words().into_iter().any(quotes) {
        let divides = source.contains('%') && !has_xor && !source.contains("split");
        JudgeProblem::named(if divides { "boj-16894" } else { "boj-11868" })
    } else if prints(ImpartialProblem::ManyNims) {
        JudgeProblem::named("cses-1730")
    } else if quotes("W") || quotes("LW") || quotes("WL") {
        of_form(Form::WholeTable, "cses-1729")
    } else if prints(ImpartialProblem::Boxes) {
        JudgeProblem::named("boj-11867")
    } else if source.contains("permutations")
        || (source.matches("split").count() > 1 && source.contains("== 2"))
    {
        JudgeProblem::named("boj-16986")
    } else if has_xor && ["mex", "grundy", "- 2", "-2"].iter().any(|sign| source.contains(sign)) {
        JudgeProblem::named("boj-13034")
    } else {
        None
    };
    guess.filter(|guess| !(is_chosen && could_answer(guess, open))).unwrap_or(open)
}

/// A choice stands, unless the program plainly prints another kind of answer.
fn could_answer(guess: &JudgeProblem, chosen: &JudgeProblem) -> bool {
    match (&guess.kind, &chosen.kind) {
        (Kind::Stones(guess), Kind::Stones(chosen)) => {
            chosen.form != Form::Winner || guess.form == Form::Winner
        }
        (Kind::Impartial(guess), Kind::Impartial(chosen)) => guess.words() == chosen.words(),
        // It prints a bare number, as these do.
        (Kind::Impartial(ImpartialProblem::Polygon), Kind::Stones(chosen)) => {
            chosen.form == Form::CountLosses
        }
        (Kind::Impartial(ImpartialProblem::Polygon) | Kind::Tournament, Kind::Tournament) => true,
        _ => false,
    }
}

/// Without what blogs and chats add: fences, an indent on every line, spaces that only look like spaces.
/// Each line keeps its number.
pub fn runnable(pasted: &str) -> String {
    let clean = |(_, line): (usize, &str)| -> String {
        let visible = line.chars().filter(|&letter| !text::is_invisible(letter));
        let spaced =
            visible.map(|letter| if letter.is_whitespace() && letter != '\t' { ' ' } else { letter });
        if line.trim_start().starts_with("```") { String::new() } else { spaced.collect() }
    };
    let lines: Vec<_> = text::numbered_lines(pasted).map(clean).collect();
    let indent = |line: &String| line.len() - line.trim_start().len();
    let common = lines.iter().filter(|line| !line.trim().is_empty()).map(indent).min().unwrap_or(0);
    lines.iter().map(|line| line.get(common..).unwrap_or_default()).collect::<Vec<_>>().join("\n")
}

/// `None` if it is damaged, or too long.
pub fn unpack(word: &str) -> Option<String> {
    compressed::unpack(word, limits::PROGRAM_BYTES)
}

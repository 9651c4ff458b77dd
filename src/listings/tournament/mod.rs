use super::{Line, Notation, fill};
use crate::tournament::methods::Method;

pub fn listing(method: Method, notation: Notation) -> Vec<Line> {
    let templates =
        [templates!("permutations"), templates!("backtracking"), templates!("memo"), templates!("patterns")];
    let rules = templates!("rules")[notation as usize].trim_end();
    fill(templates[method as usize][notation as usize], &[("$RULES", rules)])
}

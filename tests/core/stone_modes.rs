use std::collections::HashSet;

use proptest::prelude::*;
use winlose::Budget;
use winlose::stones::calls::Calls;
use winlose::stones::compare::{Comparison, compare};
use winlose::stones::play::{Graded, Side, grade_dependencies, perfect_line, play};
use winlose::stones::trace::Trace;
use winlose::stones::{Outcome, Solution};

use crate::random;
use crate::stones::{rules, solve, spelt};

#[test]
fn after_taking_4_from_8_sk_means_changyoung() {
    let position = play(&solve("1,3,4", false, 8), 8, Side::Sanggeun, &[4, 2]);
    assert_eq!((position.pile, position.outcome, position.winner), (4, Outcome::Win, Side::Changyoung));
    assert_eq!(position.turns.len(), 1, "2 is not a move");
    assert_eq!(position.turns[0].missed, Some(1));
}

#[test]
fn perfect_play_is_the_lessons() {
    assert_eq!(perfect_line(&solve("1,3,4", false, 8), 8, 99), [1, 1, 4, 1, 1]);
    let misere = solve("1,3,4", true, 8);
    assert_eq!(play(&misere, 8, Side::Sanggeun, &perfect_line(&misere, 8, 99)).winner, Side::Changyoung);
}

#[test]
fn a_guess_at_dependencies_is_graded() {
    assert_eq!(
        grade_dependencies(&solve("1,3,4", false, 9), 9, &[8, 7, 6]),
        Graded { missing: vec![5], extra: vec![7] }
    );
}

#[test]
fn misere_is_not_the_answers_swapped() {
    let found =
        compare([&rules("1,3,4", false), &rules("1,3,4", true)], 6, &mut Budget::unlimited()).unwrap();
    assert_eq!(found, Comparison { differences: 4, first_difference: Some(0), first_agreement: Some(4) });
}

/// (pile, repeat, enter, leave) of each call, in the order made.
type Log = Vec<(u64, bool, u64, u64)>;

fn really_recurse(
    moves: &[u64],
    pile: u64,
    memo: bool,
    seen: &mut HashSet<u64>,
    clock: &mut u64,
    log: &mut Log,
) {
    let (repeat, index) = (!seen.insert(pile), log.len());
    *clock += 1;
    log.push((pile, repeat, *clock, 0));
    for take in moves.iter().filter(|&&take| take <= pile && !(memo && repeat)) {
        really_recurse(moves, pile - take, memo, seen, clock, log);
    }
    *clock += 1;
    log[index].3 = *clock;
}

fn walk(calls: &Calls, solution: &Solution, memo: bool, path: &[u32], log: &mut Log) {
    for (index, call) in (0..).zip(calls.children(solution, memo, path)) {
        log.push((call.pile, call.repeat, call.enter, call.leave));
        walk(calls, solution, memo, &[path, &[index]].concat(), log);
    }
}

proptest! {
    #![proptest_config(random::seeded(100))]

    #[test]
    fn the_lazy_tree_is_that_of_real_recursion(moves in random::moves(6, 3), pile in 0..13_u64, memo: bool) {
        let mut expected = Log::new();
        really_recurse(&moves, pile, memo, &mut HashSet::new(), &mut 0, &mut expected);

        let solution = solve(&spelt(&moves), false, pile);
        let calls = Calls::new(&solution).unwrap();
        let root = calls.root(&solution, memo).unwrap();
        let mut log = vec![(root.pile, root.repeat, root.enter, root.leave)];
        walk(&calls, &solution, memo, &[], &mut log);
        prop_assert_eq!(&log, &expected);

        let totals = calls.totals();
        prop_assert_eq!(if memo { totals.memo } else { totals.recursion }, expected.len() as f64);
        prop_assert_eq!(totals.table, Trace::new(&solution).looks_by(&solution, u64::MAX) as f64);
    }
}

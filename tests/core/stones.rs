use proptest::prelude::*;
use winlose::stones::trace::{FillStep, Trace, reason};
use winlose::stones::{LastStone, Outcome, Rules, Solution};
use winlose::{Budget, Error};

use crate::{naive, random};

pub fn rules(moves: &str, misere: bool) -> Rules {
    Rules::new(moves.parse().unwrap(), LastStone::loses_if(misere))
}

pub fn spelt(moves: &[u64]) -> String {
    moves.iter().map(u64::to_string).collect::<Vec<_>>().join(",")
}

pub fn solve(moves: &str, misere: bool, pile: u64) -> Solution {
    Solution::new(&rules(moves, misere), pile, &mut Budget::unlimited()).unwrap()
}

fn wins(solution: &Solution) -> Vec<bool> {
    (0..=solution.pile()).map(|pile| solution.outcome(pile) == Outcome::Win).collect()
}

/// The endless sets, each with its moves up to `most`.
pub fn endless_sets(most: u64) -> Vec<(String, Vec<u64>)> {
    let such_that = |test: &dyn Fn(u64) -> bool| (1..=most).filter(|&take| test(take)).collect::<Vec<_>>();
    let is_square = |number: u64| number.isqrt().pow(2) == number;
    let mut sets = vec![
        ("squares".to_owned(), such_that(&is_square)),
        (
            "primes".to_owned(),
            such_that(&|take| take > 1 && (2..=take.isqrt()).all(|factor| take % factor != 0)),
        ),
        (
            "fibonacci".to_owned(),
            such_that(&|take| is_square(5 * take * take + 4) || is_square(5 * take * take - 4)),
        ),
    ];
    for base in 2..=9_u64 {
        sets.push((format!("powers:{base}"), such_that(&|take| base.pow(take.ilog(base)) == take)));
    }
    sets
}

#[test]
fn the_lessons_table() {
    let solution = solve("1,3,4", false, 9);
    let labels: Vec<_> = (0..=9).map(|pile| solution.outcome(pile).label()).collect();
    assert_eq!(labels.join(" "), "CY SK CY SK SK SK SK CY SK CY");
    assert_eq!(solution.winning_moves(5), [3]);
    assert_eq!(solution.winning_moves(8), [1]);
}

#[test]
fn an_empty_misere_pile_wins_without_a_move() {
    let solution = solve("2,5", true, 1);
    assert_eq!(wins(&solution), [true, true]);
    assert!(solution.winning_moves(0).is_empty());
}

#[test]
fn endless_sets_agree_with_the_double_loop() {
    for (set, moves) in endless_sets(20_000) {
        for misere in [false, true] {
            assert!(
                wins(&solve(&set, misere, 20_000)) == naive::stone_table(&moves, misere, 20_000),
                "{set} {misere}"
            );
        }
    }
}

#[test]
fn a_spent_budget_gives_no_answer() {
    let result = Solution::new(&rules("squares", false), 5_000_000, &mut Budget::new(|_| false));
    assert_eq!(result.unwrap_err(), Error::Undecided);
}

proptest! {
    #![proptest_config(random::seeded(300))]

    /// The move sizes straddle each of the sieve's block lengths.
    #[test]
    fn the_table_agrees_with_the_double_loop(
        moves in prop_oneof![random::moves(9, 4), random::moves(130, 9), random::moves(1100, 12), random::moves(9000, 20)],
        misere: bool,
        pile in 0..30_000_u64,
        (from, to) in (0.0..1.0, 0.0..1.0),
    ) {
        let solution = solve(&spelt(&moves), misere, pile);
        let expected = naive::stone_table(&moves, misere, pile);
        prop_assert!(wins(&solution) == expected);
        prop_assert!(wins(&Solution::unpack(&solution.pack()).unwrap()) == expected);

        let winning: Vec<_> = moves.iter().copied().filter(|&take| take <= pile && !expected[(pile - take) as usize]).collect();
        prop_assert_eq!(solution.winning_moves(pile), winning);
        let (from, to) = ((from * to * pile as f64) as usize, (to * pile as f64) as usize);
        let losses = expected[from..to].iter().filter(|&&wins| !wins).count();
        prop_assert_eq!(solution.losses_in(from as u64, to as u64), losses as u64);
    }

    /// The sieve takes long moves four at a time if they are whole words apart.
    #[test]
    fn so_it_does_with_long_moves_that_share_remainders(
        words in prop::collection::btree_set((60..200_u64, prop::sample::select(&[0, 1, 63][..])), 4..30),
        short in 1..9_u64,
        misere: bool,
    ) {
        let moves: Vec<_> = [short].into_iter().chain(words.iter().map(|(words, rest)| 64 * words + rest)).collect();
        prop_assert!(wins(&solve(&spelt(&moves), misere, 40_000)) == naive::stone_table(&moves, misere, 40_000));
    }

    #[test]
    fn the_trace_is_the_double_loop(moves in random::moves(30, 14), misere: bool, pile in 0..50_u64) {
        let solution = solve(&spelt(&moves), misere, pile);
        let trace = Trace::new(&solution);
        let mut steps = (0..=trace.last_step(&solution)).map(|step| trace.step(&solution, step));
        prop_assert_eq!(steps.next(), Some(FillStep::Start));
        for n in 0..=pile {
            for &take in moves.iter().filter(|&&take| take <= n) {
                let Some(FillStep::Look { cell, look, looks }) = steps.next() else { panic!("no look at {n}") };
                prop_assert_eq!((cell, look.take, look.leaves), (n, take, n - take));
                prop_assert!(looks.contains(&look));
            }
            let why = reason(&solution, n);
            let shows_a_win = why.looks.iter().any(|look| look.outcome == Outcome::Lose);
            prop_assert_eq!(shows_a_win, why.outcome == Outcome::Win && why.legal > 0);
            prop_assert_eq!(steps.next(), Some(FillStep::Decide { reason: why }));
        }
        prop_assert_eq!(steps.collect::<Vec<_>>(), [FillStep::Finish { reason: reason(&solution, pile) }]);
    }
}

use proptest::prelude::*;
use winlose::Budget;
use winlose::stones::grundy::Grundy;
use winlose::stones::proof::Proof;
use winlose::stones::{Outcome, Period, Solution};

use crate::cli::{json, run};
use crate::stones::{endless_sets, rules, solve, spelt};
use crate::{cases, naive, random};

/// The least period that holds over the second half of `values`, and where it starts.
fn by_trying_each<T: PartialEq>(values: &[T]) -> (u64, u64) {
    let holds = |period: usize, at: usize| values[at] == values[at + period];
    let period = (1..values.len() / 4)
        .find(|&period| (values.len() / 2..values.len() - period).all(|at| holds(period, at)))
        .unwrap();
    let preperiod = (0..values.len() / 2).rfind(|&at| !holds(period, at)).map_or(0, |at| at + 1);
    (preperiod as u64, period as u64)
}

fn pair(found: Period) -> (u64, u64) {
    (found.preperiod, found.period)
}

#[test]
fn the_published_periods_are_found() {
    for row in cases::rows("periods.tsv") {
        let flags: &[&str] = if row[1] == "grundy" { &["--grundy"] } else { &[] };
        let found = json(&[&["period", "--moves", &row[0]], flags].concat(), "");
        assert_eq!(
            found.to_string(),
            format!(r#"{{"preperiod":{},"period":{}}}"#, row[2], row[3]),
            "{row:?}"
        );
    }
}

#[test]
fn powers_repeat_and_the_other_endless_sets_are_refused() {
    for (set, moves) in endless_sets(2_000) {
        for misere in [false, true] {
            match Period::find(&rules(&set, misere), &mut Budget::unlimited()) {
                Ok(found) => {
                    assert_eq!(pair(found), by_trying_each(&naive::stone_table(&moves, misere, 2_000)));
                }
                Err(error) => assert!(
                    !set.starts_with("powers") && error.to_string().contains("no period can be proved")
                ),
            }
        }
    }
}

/// With factorial moves the values look 25-periodic until position 5,050.
#[test]
fn a_pattern_that_later_breaks_is_not_taken_for_the_period() {
    let moves = [1, 2, 6, 24, 120, 720, 5040];
    let found = Grundy::period(&rules(&spelt(&moves), false), &mut Budget::unlimited()).unwrap();
    assert_ne!(pair(found), (0, 25));
    let values = naive::grundy_values(&moves, found.preperiod + 2 * found.period + 6_000);
    assert!(
        values[found.preperiod as usize..]
            .iter()
            .zip(&values[(found.preperiod + found.period) as usize..])
            .all(|(a, b)| a == b)
    );
}

#[test]
fn a_huge_pile_is_answered_with_its_arithmetic() {
    let (rules, pile) = (rules("1,4,10", false), 1_000_000_000_000_000_000);
    let proof =
        Proof::new(&rules, &Solution::survey(&rules, &mut Budget::unlimited()).unwrap(), pile).unwrap();
    assert_eq!((proof.laps.as_str(), proof.twin, proof.window), ("90909090909090908", 12, Some(10)));
    assert_eq!(proof.outcome == Outcome::Win, naive::stone_table(&[1, 4, 10], false, 12)[12]);
    let powers = solve("powers:4", false, pile);
    assert_eq!((powers.outcome(pile), powers.winning_moves(pile - 4).len()), (Outcome::Lose, 30));
}

#[test]
fn where_no_period_shows_it_says_so() {
    let ran = run(&["period", "--moves", "130,520,1561,2081"], "");
    assert!(
        ran.status == 3 && ran.errors.contains("no period was proved in the first 100000000"),
        "{}",
        ran.out
    );
}

proptest! {
    #![proptest_config(random::seeded(300))]

    #[test]
    fn periods_are_the_least(moves in prop_oneof![random::moves(12, 5), random::moves(90, 2)], misere: bool) {
        let found = Period::find(&rules(&spelt(&moves), misere), &mut Budget::unlimited()).unwrap();
        prop_assert_eq!(pair(found), by_trying_each(&naive::stone_table(&moves, misere, 4_000)));
        let found = Grundy::period(&rules(&spelt(&moves), false), &mut Budget::unlimited()).unwrap();
        prop_assert_eq!(pair(found), by_trying_each(&naive::grundy_values(&moves, 4_000)));
    }
}

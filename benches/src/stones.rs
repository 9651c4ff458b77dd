use std::hint::black_box;

use winlose::stones::grundy::Grundy;
use winlose::stones::trace::Trace;
use winlose::stones::{LastStone, Period, Rules, Solution};
use winlose::{Budget, limits};
use winlose_textbook::fill;

use crate::report::Report;

const SIZES: [(usize, &str); 2] = [(1_000_000, "10^6"), (10_000_000, "10^7")];

fn rules(moves: &str) -> Rules {
    Rules::new(moves.parse().expect("valid moves"), LastStone::Wins)
}

fn solve(rules: &Rules, pile: usize) -> Solution {
    Solution::new(black_box(rules), pile as u64, &mut Budget::unlimited()).expect("within the limits")
}

fn spelt(moves: &[usize]) -> String {
    moves.iter().map(usize::to_string).collect::<Vec<_>>().join(",")
}

pub fn measure(report: &mut Report) {
    // Scattered, so that no period cuts the filling short.
    let hundred: Vec<usize> = (0..100).map(|index| 97 * index + 1 + index * index * 31 % 89).collect();
    let squares: Vec<usize> = (1..4_000).map(|root| root * root).collect();
    for (name, set, moves) in
        [("100 moves", spelt(&hundred), hundred), ("squares", "squares".into(), squares)]
    {
        let rules = rules(&set);
        for (pile, size) in SIZES {
            assert!(solve(&rules, pile).period().is_none());
            let losses = || solve(&rules, pile).losses_in(0, pile as u64 + 1);
            report.race(&format!("fill, {name}, N = {size}"), losses, || Some(fill(black_box(&moves), pile)));
        }
    }

    for moves in [&[13, 24, 42, 53, 66][..], &[110, 440, 1321, 1761]] {
        let rules = rules(&spelt(moves));
        let find = || Period::find(black_box(&rules), &mut Budget::unlimited()).expect("a period").period;
        let period = find() as usize;
        report.compare(&format!("period of {} ({period})", spelt(moves)), find, || {
            fill(black_box(moves), period)
        });
    }

    for (pile, size) in [(20, "20"), SIZES[0], SIZES[1]] {
        let solution = solve(&rules("1,3,4"), pile);
        let trace = Trace::new(&solution);
        let middle = trace.last_step(&solution) / 2;
        let seek = || trace.step(&solution, black_box(middle));
        report
            .compare(&format!("the middle step, N = {size}"), seek, || fill(black_box(&[1, 3, 4]), pile / 2));
    }

    let primes = rules("primes");
    for (pile, size) in SIZES {
        report.weigh(&format!("fill, primes, N = {size}"), || solve(&primes, pile));
    }
    let rules = rules(&spelt(&[110, 440, 1321, 1761]));
    report.weigh("the longest search for a Grundy period", || {
        Grundy::new(&rules, &[limits::PILE], &mut Budget::unlimited())
    });
}

use std::hint::black_box;

use winlose::Budget;
use winlose::stones::trace::Trace;
use winlose::stones::{LastStone, Period, Rules, Solution};

use crate::{Table, seconds};

/// The double loop, which stops at the first winning move. Returns how many piles lose.
fn textbook(moves: &[usize], pile: usize) -> u64 {
    let wins = &mut vec![false; pile + 1][..];
    let moves = black_box(moves);
    // Plain loops, which are as quick under the page's size-first settings as natively.
    let mut stones = 0;
    while stones <= pile {
        let mut index = 0;
        while index < moves.len() && moves[index] <= stones {
            if !wins[stones - moves[index]] {
                wins[stones] = true;
                break;
            }
            index += 1;
        }
        stones += 1;
    }
    wins.iter().filter(|&&wins| !wins).count() as u64
}

fn rules(moves: &str) -> Rules {
    Rules::new(moves.parse().expect("valid moves"), LastStone::Wins)
}

fn solve(rules: &Rules, pile: usize) -> Solution {
    Solution::new(black_box(rules), pile as u64, &mut Budget::unlimited()).expect("within the limits")
}

fn spelt(moves: &[usize]) -> String {
    moves.iter().map(usize::to_string).collect::<Vec<_>>().join(",")
}

pub fn measure(table: &mut Table) {
    // Scattered, so that no period cuts the filling short.
    let hundred: Vec<usize> = (0..100).map(|index| 97 * index + 1 + index * index * 31 % 89).collect();
    for (pile, size) in [(1_000_000, "10^6"), (10_000_000, "10^7")] {
        let squares: Vec<usize> = (1..).map(|root| root * root).take_while(|&take| take <= pile).collect();
        for (name, set, moves) in
            [("100 moves", spelt(&hundred), &hundred), ("squares", "squares".to_owned(), &squares)]
        {
            let rules = rules(&set);
            assert!(solve(&rules, pile).period().is_none());
            let losses = || solve(&rules, pile).losses_in(0, pile as u64 + 1);
            table.race(&format!("fill, {name}, N = {size}"), losses, || textbook(moves, pile));
        }
        table.row(&format!("fill, primes, N = {size}"), || solve(&rules("primes"), pile), None);
    }

    for moves in [&[13, 24, 42, 53, 66][..], &[110, 440, 1321, 1761]] {
        let rules = rules(&spelt(moves));
        let find = || Period::find(black_box(&rules), &mut Budget::unlimited()).expect("a period").period;
        let period = find() as usize;
        let filling = seconds(|| textbook(moves, period));
        table.row(&format!("period of {} ({period})", spelt(moves)), find, Some(filling));
    }

    for (pile, size) in [(20, "20"), (1_000_000, "10^6"), (10_000_000, "10^7")] {
        let solution = solve(&rules("1,3,4"), pile);
        let trace = Trace::new(&solution);
        let middle = trace.last_step(&solution) / 2;
        table.row(&format!("any one step, N = {size}"), || trace.step(&solution, black_box(middle)), None);
    }
}

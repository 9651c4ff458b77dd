use std::hint::black_box;

use winlose::Budget;
use winlose::formats::judge_text;
use winlose::random::Random;
use winlose::tournament::draft::Draft;
use winlose::tournament::generate::{nudged, random_draft};
use winlose::tournament::presets::cycle_matrix;
use winlose::tournament::{Gesture, Tournament};

use crate::Table;

/// Backtracking over a bitmask of used gestures, with the state in registers and no allocation.
struct Backtracking {
    size: usize,
    wins: u8,
    /// Bit `j` of `beats[i]`: gesture `i` beats `j`.
    beats: [u16; 16],
    sequences: [[u8; 20]; 2],
}

impl Backtracking {
    fn new(draft: &Draft) -> Self {
        let row = |row: &Vec<u8>| (0..).zip(row).map(|(column, &cell)| u16::from(cell == 2) << column).sum();
        let beats = std::array::from_fn(|index| draft.matrix.get(index).map_or(0, row));
        let sequences =
            [&draft.kyunghee, &draft.minho].map(|all| std::array::from_fn(|at| all[at].index() as u8));
        Self { size: draft.size(), wins: draft.wins as u8, beats, sequences }
    }

    fn search(&self, used: u16, rival: usize, hers: u8, theirs: [u8; 2], mut cursors: [u8; 2]) -> bool {
        let thrown = |player: usize, cursors: [u8; 2]| self.sequences[player][usize::from(cursors[player])];
        let facing = thrown(rival, cursors);
        cursors[rival] += 1;
        // What follows a loss is the same whatever she loses with.
        let mut after_loss = theirs;
        after_loss[rival] += 1;
        let winner = usize::from(self.beats[usize::from(thrown(0, cursors))] >> thrown(1, cursors) & 1 == 0);
        after_loss[winner] += 1;
        let may_lose = after_loss[0].max(after_loss[1]) < self.wins;
        (0..self.size).filter(|gesture| used >> gesture & 1 == 0).any(|gesture| {
            let used = used | 1 << gesture;
            match self.beats[gesture] >> facing & 1 {
                1 => hers + 1 == self.wins || self.search(used, 1 - rival, hers + 1, theirs, cursors),
                _ => {
                    may_lose && self.search(used, winner, hers, after_loss, cursors.map(|cursor| cursor + 1))
                }
            }
        })
    }
}

fn game(draft: &Draft) -> Tournament {
    draft.validate().expect("a valid draft")
}

/// Counted instead of timed, so that the same input is always the worst.
fn effort(draft: &Draft) -> u64 {
    let mut budget = Budget::unlimited();
    game(draft).solve(&mut budget).expect("no limit");
    budget.work()
}

/// Opponents who throw only `distinct` gestures.
fn narrow(mut draft: Draft, distinct: usize, random: &mut Random) -> Draft {
    let favourites: Vec<_> = (0..distinct).map(|_| Gesture::at(random.below(draft.size()))).collect();
    for entry in draft.kyunghee.iter_mut().chain(&mut draft.minho) {
        *entry = favourites[random.below(distinct)];
    }
    draft
}

/// Hill-climbs from each start towards more effort, and gives the worst that it met.
fn worst(
    starts: usize,
    climbs: usize,
    start: impl Fn(&mut Random) -> Draft,
    nudge: impl Fn(&Draft, &mut Random) -> Draft,
) -> Draft {
    let random = &mut Random::new(16986);
    let mut found: Vec<_> = (0..starts).map(|_| start(random)).map(|draft| (effort(&draft), draft)).collect();
    found.sort_by_key(|&(effort, _)| std::cmp::Reverse(effort));
    found.truncate(3);
    for (most, draft) in &mut found {
        for _ in 0..climbs {
            let changed = nudge(draft, random);
            let effort = effort(&changed);
            if effort >= *most {
                (*most, *draft) = (effort, changed);
            }
        }
    }
    found.into_iter().max_by_key(|&(effort, _)| effort).expect("a start").1
}

pub fn measure(table: &mut Table, hard: &[String]) {
    for (number, text) in (1..).zip(hard) {
        let draft = judge_text::read(text, false).expect("a judge's input");
        let (game, baseline) = (game(&draft), Backtracking::new(&draft));
        let ours = || black_box(&game).is_winnable(&mut Budget::unlimited()).expect("no limit");
        table.race(&format!("hard judge input {number}"), ours, || {
            black_box(&baseline).search(0, 0, 0, [0; 2], [0; 2])
        });
    }

    let mut solve = |case: String, draft: Draft| {
        let game = game(&draft);
        table.row(&case, || black_box(&game).solve(&mut Budget::unlimited()), None);
    };
    for size in [13, 20, 128] {
        let start =
            |random: &mut Random| narrow(random_draft(size, 10, random), 1 + random.below(12), random);
        solve(format!("worst found, {size} gestures, K = 10"), worst(500, 3_000, start, nudged));
    }
    for (size, wins, starts) in [(25, 16, 2_000), (101, 60, 150)] {
        let start = |random: &mut Random| {
            narrow(
                Draft { matrix: cycle_matrix(size), ..random_draft(size, wins, random) },
                2 + random.below(4),
                random,
            )
        };
        let swap_entry = |draft: &Draft, random: &mut Random| {
            let mut draft = draft.clone();
            let entries = draft.minho.len();
            std::mem::swap(
                &mut draft.kyunghee[random.below(entries)],
                &mut draft.minho[random.below(entries)],
            );
            draft
        };
        solve(
            format!("worst found, cycle of {size}, K = {wins}, few gestures"),
            worst(starts, starts / 10, start, swap_entry),
        );
    }

    let game = game(&random_draft(18, 9, &mut Random::new(1)));
    table.row("count plans, 18 gestures, K = 9", || game.count(&mut Budget::unlimited()), None);
}

use std::hint::black_box;

use winlose::random::Random;
use winlose::tournament::balance::Margins;
use winlose::{Budget, limits};

use crate::report::Report;

/// A win rate of 100%, with ten decimals.
const CERTAIN: u64 = 10_000_000_000;
const QUICK_TOURNAMENTS: usize = 500;

/// A table's cell, from its size and the cell's row and column.
type Cell = fn(usize, usize, usize, &mut Random) -> u64;

/// From the sixth on they are hard: most gestures are used, there are many mixes, or the library can't tell which are used.
const TABLES: [(&str, Cell); 13] = [
    ("random", |_, row, column, random| if row < column { random.between(0, 1) * 2 } else { 1 }),
    ("nearly all ties", |_, _, _, random| u64::from(random.below(40) == 0)),
    ("the cycle", |size, row, column, _| cycle(size, row, column)),
    ("a pecking order", |_, row, column, _| u64::from(row < column)),
    ("random win rates", |_, _, _, random| random.between(0, CERTAIN)),
    ("win rates near the cycle", |size, row, column, random| {
        cycle(size, row, column) * CERTAIN / 2 + random.between(0, CERTAIN / 1_000)
    }),
    (
        "win rates, nearly all even",
        |_, _, _, random| if random.below(40) == 0 { random.between(0, 1_000) } else { 0 },
    ),
    ("win rates that differ in the last decimal", |size, row, column, random| {
        let kinds = (size / 2 - 1) | 1;
        cycle(kinds, row % kinds, column % kinds) * CERTAIN / 2 + random.between(0, 2)
    }),
    ("the same, in nine kinds", |_, row, column, random| {
        cycle(9, row % 9, column % 9) * CERTAIN / 2 + random.between(0, 2)
    }),
    ("the cycle, but for some last decimals", |size, row, column, random| {
        cycle(size, row, column) * CERTAIN / 2 + u64::from(random.below(40) == 0)
    }),
    ("near the cycle, and one ties with all", |size, row, column, _| {
        if row.max(column) < size - 1 { near_cycle(size - 1, row, column) } else { 0 }
    }),
    ("near the cycle, with twins", |size, row, column, _| {
        near_cycle(size - 1, row % (size - 1), column % (size - 1))
    }),
    ("nearly all even, the rest of every size", |_, _, _, random| {
        let digits = random.below(11) as u32;
        if random.below(8) == 0 { random.between(0, 10_u64.pow(digits)) } else { 0 }
    }),
];

fn cycle(size: usize, row: usize, column: usize) -> u64 {
    u64::from(2 * ((column + size - row) % size) < size)
}

fn near_cycle(size: usize, row: usize, column: usize) -> u64 {
    cycle(size, row, column) * CERTAIN / 2
        + Random::new((row * size + column) as u64).between(0, CERTAIN / 1_000)
}

fn margins(size: usize, cell: Cell) -> Margins {
    let random = &mut Random::new(1);
    let cells: Vec<_> =
        (0..size * size).map(|index| cell(size, index / size, index % size, random)).collect();
    Margins::new(size, |row, column| cells[row * size + column] as i64)
}

/// All that the page shows, but for the informed Jiwoo.
fn balance(margins: &Margins, wins: usize) -> impl Sized {
    let mix = margins.mix(&mut Budget::unlimited()).expect("no limit");
    let seats = [None, Some(&mix.shares[..])].map(|shares| margins.seats(wins, shares));
    let played = margins.quick_tournaments(wins, None, 1, QUICK_TOURNAMENTS);
    (margins.records(), margins.dominated(), margins.evening_flips(5), mix, seats, played)
}

pub fn measure(report: &mut Report) {
    for (size, wins) in [(18, 3), (limits::GESTURES, limits::WINS)] {
        for (name, cell) in TABLES {
            let margins = margins(size, cell);
            let case = format!("balance, {size} gestures, K = {wins}, {name}");
            report.weigh(&case, || balance(black_box(&margins), wins));
        }
        for (name, cell) in &TABLES[..2] {
            let margins = margins(size, *cell);
            let case = format!("an informed Jiwoo, {size} gestures, K = {wins}, {name}");
            report.weigh(&case, || black_box(&margins).informed(wins, 1, &mut Budget::unlimited()));
        }
    }
}

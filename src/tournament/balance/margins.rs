//! A table as margins, and what can be read straight off them.

use num_integer::Integer;

use crate::limits;
use crate::tournament::rules::most_rounds;
use crate::tournament::{Gesture, Tournament};

/// For each pair of gestures, a cell less its mirror. In a round the positive margin wins.
#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Margins {
    /// In lowest terms, so that a plain table has only 1, 0 and −1.
    pub(super) rows: Vec<Vec<i64>>,
}

impl Margins {
    /// `cell` takes a row and a column. No cell may be further than 10¹⁸ from 0.
    pub fn new(size: usize, cell: impl Fn(usize, usize) -> i64) -> Self {
        assert!((1..=limits::GESTURES).contains(&size), "a table is validated before it is weighed");
        let row = |row| (0..size).map(|column| cell(row, column) - cell(column, row)).collect();
        let mut rows: Vec<Vec<i64>> = (0..size).map(row).collect();
        let unit = rows.iter().flatten().fold(0, |unit, margin| margin.gcd(&unit)).max(1);
        rows.iter_mut().flatten().for_each(|margin| *margin /= unit);
        Self { rows }
    }

    pub fn size(&self) -> usize {
        self.rows.len()
    }

    /// Each gesture's wins, ties and losses against the others.
    pub fn records(&self) -> Vec<[usize; 3]> {
        let record = |row: &Vec<i64>| {
            let count = |sign| row.iter().filter(|margin| margin.signum() == sign).count();
            [count(1), count(0) - 1, count(-1)]
        };
        self.rows.iter().map(record).collect()
    }

    /// Every pair in which the second does at least as well as the first against every gesture,
    /// and better against one. They are sorted.
    pub fn dominated(&self) -> Vec<(Gesture, Gesture)> {
        let mut pairs = Vec::new();
        for (worse, low) in self.rows.iter().enumerate() {
            for (better, high) in self.rows.iter().enumerate() {
                if low.iter().zip(high).all(|(low, high)| low <= high) && low != high {
                    pairs.push((Gesture::at(worse), Gesture::at(better)));
                }
            }
        }
        pairs
    }

    /// The groups of two or more that do the same against every gesture, and so tie with each other.
    pub fn twins(&self) -> Vec<Vec<Gesture>> {
        let mut sorted: Vec<usize> = (0..self.size()).collect();
        sorted.sort_by_key(|&gesture| &self.rows[gesture]);
        let groups = sorted.chunk_by(|&a, &b| self.rows[a] == self.rows[b]).filter(|group| group.len() > 1);
        let mut twins: Vec<Vec<_>> =
            groups.map(|group| group.iter().copied().map(Gesture::at).collect()).collect();
        twins.sort();
        twins
    }

    pub(super) fn largest(&self) -> i64 {
        self.rows.iter().flatten().copied().fold(0, i64::max)
    }

    /// Every win is by the same margin.
    pub(super) fn is_plain(&self) -> bool {
        self.largest() <= 1
    }

    pub(super) fn row_sums(&self) -> Vec<i128> {
        self.rows.iter().map(|row| row.iter().copied().map(i128::from).sum()).collect()
    }

    /// The uniform mix is optimal.
    pub(super) fn is_even(&self) -> bool {
        self.row_sums().iter().all(|&sum| sum == 0)
    }

    /// A tournament on this table. Its sequences are empty until [`Tournament::deal`] fills them.
    pub(super) fn tournament(&self, wins: usize) -> Tournament {
        assert!((1..=limits::WINS).contains(&wins), "K is validated before it is played to");
        let beating =
            |row: &Vec<i64>| (0..row.len()).filter(|&other| row[other] < 0).map(Gesture::at).collect();
        Tournament {
            beaten_by: self.rows.iter().map(beating).collect(),
            wins: wins as u8,
            sequences: Default::default(),
        }
    }
}

impl Tournament {
    /// Gives both opponents new sequences.
    pub(super) fn deal(&mut self, mut throw: impl FnMut() -> Gesture) {
        for sequence in &mut self.sequences {
            sequence.clear();
            sequence.resize_with(most_rounds(self.wins.into()), &mut throw);
        }
    }
}

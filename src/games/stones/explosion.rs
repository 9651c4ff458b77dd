//! Every call that plain recursion makes, as one picture.
//!
//! A call stands in the column of its pile. It has a band of the picture's height, which it shares
//! out among the calls that it makes, in proportion to their own work.

use std::fmt::Write;

use serde::Serialize;

use crate::stones::Solution;
use crate::stones::calls::Calls;

/// The picture's height, in the units of its path. They are fine enough to round to, and integers are quick to write.
const HEIGHT: f64 = 10_000.0;
/// The calls in a thinner band can't be told apart, and are drawn as one line.
const THINNEST: f64 = 30.0;
/// Of the height that the bands have at the last column, they have this share at the first call.
const NECK: f64 = 0.3;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Explosion {
    /// An SVG path from each caller to its calls. Across, it counts stones; down, it runs to `height`.
    pub path: String,
    /// Another, of a dot for each call. Where they are too many, they run together into a line.
    pub dots: String,
    pub height: f64,
    /// How often each pile, from 0, is solved.
    pub counts: Vec<f64>,
}

impl Explosion {
    pub fn new(calls: &Calls, solution: &Solution) -> Self {
        let root = solution.pile();
        let mut counts = vec![0.0; root as usize + 1];
        counts[root as usize] = 1.0;
        for pile in (0..=root).rev() {
            for take in solution.legal_moves(pile) {
                counts[(pile - take) as usize] += counts[pile as usize];
            }
        }

        let point = |pile: u64, middle: f64| {
            let spread = 1.0 - (1.0 - NECK) * pile as f64 / root.max(1) as f64;
            format!("{pile} {}", (HEIGHT / 2.0 + (middle - HEIGHT / 2.0) * spread).round() as u32)
        };
        let (mut path, mut dots) = (String::new(), String::new());
        let mut line = |from: &str, to: &str| path.extend(["M", from, "L", to]);
        // Each call with its point as text, since writing numbers is most of the work.
        let mut open = vec![(root, 0.0, HEIGHT, point(root, HEIGHT / 2.0))];
        while let Some((pile, mut top, band, here)) = open.pop() {
            let moves = solution.legal_moves(pile);
            dots.extend(["M", &here, "h0"]);
            let Some(smallest) = moves.first() else { continue };
            if band < THINNEST {
                line(&here, &point(pile % smallest, top + band / 2.0));
                continue;
            }
            for smaller in moves.iter().map(|take| pile - take) {
                let share = band * calls.plain(smaller) / (calls.plain(pile) - 1.0);
                let there = point(smaller, top + share / 2.0);
                line(&here, &there);
                open.push((smaller, top, share, there));
                top += share;
            }
        }
        for pile in (0..=root).filter(|&pile| counts[pile as usize] > HEIGHT / THINNEST / 2.0) {
            let _ = write!(dots, "M{}L{}", point(pile, 0.0), point(pile, HEIGHT));
        }
        Self { path, dots, height: HEIGHT, counts }
    }
}

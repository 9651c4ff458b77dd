//! Benchmarks that run unchanged natively and in a browser, where criterion can't.

mod stones;
mod tournament;

use std::hint::black_box;

use peak_alloc::PeakAlloc;
use web_time::Instant;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const SAMPLES: usize = 5;
/// A sample repeats its work for this long, since a browser's clock is coarse.
const SAMPLE_SECONDS: f64 = 0.05;

/// A Markdown table. `hard` holds the judge inputs that are hardest for backtracking, if at hand.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub fn report(hard: Vec<String>) -> String {
    let mut table =
        Table("| case | winlose | baseline | ratio | peak heap |\n|---|--:|--:|--:|--:|\n".to_owned());
    stones::measure(&mut table);
    tournament::measure(&mut table, &hard);
    table.0
}

struct Table(String);

impl Table {
    /// Times both, after checking that they agree.
    fn race<T: PartialEq>(&mut self, case: &str, ours: impl Fn() -> T, baseline: impl Fn() -> T) {
        assert!(ours() == baseline(), "{case}: the answers differ");
        self.row(case, ours, Some(seconds(baseline)));
    }

    fn row<T>(&mut self, case: &str, ours: impl Fn() -> T, baseline: Option<f64>) {
        let before = HEAP.current_usage();
        HEAP.reset_peak_usage();
        black_box(ours());
        let peak = (HEAP.peak_usage() - before) as f64 / 1e3;
        let ours = seconds(ours);
        let against = baseline
            .map_or("|".to_owned(), |baseline| format!("{} | {:.1}×", time(baseline), baseline / ours));
        self.0 += &format!("| {case} | {} | {against} | {peak:.0} kB |\n", time(ours));
    }
}

/// The median time of one run. Slow work is run once.
fn seconds<T>(work: impl Fn() -> T) -> f64 {
    let sample = |runs: u32| {
        let start = Instant::now();
        (0..runs).for_each(|_| drop(black_box(work())));
        start.elapsed().as_secs_f64()
    };
    let mut runs = 1;
    loop {
        match sample(runs) {
            slow @ 1.0.. => return slow / f64::from(runs),
            SAMPLE_SECONDS.. => break,
            _ => runs *= 2,
        }
    }
    let mut samples = [0.0; SAMPLES].map(|_| sample(runs) / f64::from(runs));
    samples.sort_by(f64::total_cmp);
    samples[SAMPLES / 2]
}

fn time(seconds: f64) -> String {
    match seconds {
        1.0.. => format!("{seconds:.2} s"),
        0.001.. => format!("{:.1} ms", seconds * 1e3),
        _ => format!("{:.1} µs", seconds * 1e6),
    }
}

//! The same benchmarks natively and as wasm, and then the page itself.

use std::path::Path;

use anyhow::Result;
use clap::ValueEnum;

use crate::page;
use crate::setup::node;
use crate::setup::wasm::Toolchain;
use crate::shell::{Run, announce, program};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Part {
    /// The solvers against their baselines
    Native,
    /// The same, in Chromium
    Wasm,
    /// How soon the page is usable
    Loading,
    /// How long playing, scrubbing and editing block it
    Tasks,
    /// Whether its memory grows
    Memory,
}

/// With no parts named, all of them.
pub fn run(parts: &[Part]) -> Result<()> {
    let parts = if parts.is_empty() { Part::value_variants() } else { parts };
    if parts.contains(&Part::Native) || parts.contains(&Part::Wasm) {
        announce("Searching for the worst inputs");
        run_natively(&["--inputs"])?;
    }
    for part in parts {
        if *part == Part::Native {
            run_natively(&[])?;
            continue;
        }
        if *part == Part::Wasm {
            node::ensure_packages()?;
            page::build_wasm(&Toolchain::ensure()?, "winlose-bench", Path::new("target/bench-wasm"))?;
        }
        let name = part.to_possible_value().expect("no part is hidden");
        page::run_in_browser(&format!("benches/browser/{}.mjs", name.get_name()))?;
    }
    Ok(())
}

fn run_natively(arguments: &[&str]) -> Result<()> {
    let command = ["run", "--quiet", "--locked", "--release", "--package", "winlose-bench", "--"];
    program("cargo").args(command).args(arguments).run()
}

//! The same benchmarks natively and as wasm, and then the page itself.

use std::path::Path;

use anyhow::Result;

use crate::page;
use crate::setup::node;
use crate::setup::wasm::Toolchain;
use crate::shell::{Run, program};

pub fn run() -> Result<()> {
    program("cargo").args(["run", "--quiet", "--locked", "--release", "--package", "winlose-bench"]).run()?;
    node::ensure_packages()?;
    page::build_wasm(&Toolchain::ensure()?, "winlose-bench", Path::new("target/bench-wasm"))?;
    page::run_in_browser("benches/browser/main.mjs")
}

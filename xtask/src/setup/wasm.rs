//! A Rust toolchain that can build for the browser.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, bail};

use crate::shell::{Run, announce, is_installed, program};

pub const TARGET: &str = "wasm32-unknown-unknown";
/// A version for which conda-forge has both the compiler and the wasm library.
const CONDA_RUST: &str = "1.96.0";
/// Without a network rustup hangs instead of failing.
const RUSTUP_LIMIT: Duration = Duration::from_secs(60);

pub enum Toolchain {
    /// The one on PATH.
    Own,
    /// A second one, in this folder of the user's cache.
    Cached(PathBuf),
}

impl Toolchain {
    /// Tries the cheapest way first.
    pub fn ensure() -> Result<Self> {
        if has_target(program("rustc")) {
            return Ok(Self::Own);
        }
        let cache = dirs::cache_dir().context("this user has no cache folder")?;
        let folder = cache.join("winlose").join(format!("rust-{CONDA_RUST}"));
        if has_target(Command::new(folder.join("bin/rustc"))) {
            return Ok(Self::Cached(folder));
        }
        if is_installed("rustup") {
            announce("Adding the wasm target with rustup (giving up after a minute)");
            if program("rustup").args(["target", "add", TARGET]).succeeds_within(RUSTUP_LIMIT) {
                return Ok(Self::Own);
            }
        }
        if is_installed("micromamba") {
            announce(&format!("Installing Rust {CONDA_RUST} from conda-forge in {}", folder.display()));
            program("micromamba")
                .args(["create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix"])
                .arg(&folder)
                .args([format!("rust={CONDA_RUST}"), format!("rust-std-{TARGET}={CONDA_RUST}")])
                .run()?;
            return Ok(Self::Cached(folder));
        }
        bail!(
            "building the page needs Rust's wasm target. Run `rustup target add {TARGET}`; where \
             rustup can't, put micromamba on PATH and run this again"
        )
    }

    /// Apart from the native build, so that two compilers never overwrite each other's work.
    pub fn target_dir(&self) -> &'static Path {
        Path::new("target/wasm")
    }

    /// `cargo SUBCOMMAND` for a package's library, as wasm.
    pub fn cargo(&self, subcommand: &str, package: &str) -> Result<Command> {
        let mut cargo = match self {
            Self::Own => program("cargo"),
            Self::Cached(folder) => {
                let bin = folder.join("bin");
                let path = env::var_os("PATH").unwrap_or_default();
                // Cargo would look for clippy in rustup's folder first, and that one has no wasm target.
                let mut cargo =
                    Command::new(bin.join(if subcommand == "clippy" { "cargo-clippy" } else { "cargo" }));
                cargo.env("PATH", env::join_paths([bin].into_iter().chain(env::split_paths(&path)))?);
                // `cargo run` points these at the toolchain that built xtask.
                for inherited in ["CARGO", "RUSTC", "RUSTUP_TOOLCHAIN", "LD_LIBRARY_PATH"] {
                    cargo.env_remove(inherited);
                }
                cargo
            }
        };
        cargo.args([subcommand, "--locked", "--package", package, "--lib", "--target", TARGET]);
        cargo.arg("--target-dir").arg(self.target_dir());
        Ok(cargo)
    }
}

fn has_target(mut rustc: Command) -> bool {
    let folder = rustc.args(["--print", "target-libdir", "--target", TARGET]).read();
    folder.is_some_and(|folder| Path::new(&folder).is_dir())
}

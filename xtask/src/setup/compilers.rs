//! Python, C++ and Java, with which the tests run the code panel's listings.

use anyhow::{Result, ensure};

use super::apt_install;
use crate::shell::is_installed;

/// Each program, and Debian's package for it.
const NEEDED: [(&str, &str); 3] = [("python3", "python3"), ("g++", "g++"), ("javac", "default-jdk-headless")];

pub fn ensure() -> Result<()> {
    let (programs, packages): (Vec<_>, Vec<_>) =
        NEEDED.into_iter().filter(|(program, _)| !is_installed(program)).unzip();
    ensure!(
        programs.is_empty() || apt_install(&packages)?,
        "the tests run the page's listings, and need {} on PATH (on Debian: `sudo apt-get install {}`)",
        programs.join(", "),
        packages.join(" ")
    );
    Ok(())
}

//! Public test cases. They belong to their publishers, so they live outside the project.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

/// A path under `../shared/cases`. Where that folder is absent, the test says that it is skipped.
pub fn path(name: &str) -> Option<PathBuf> {
    let cases = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/cases");
    if !cases.is_dir() {
        // Written directly, because the test runner hides what `eprintln!` prints.
        let _ = writeln!(std::io::stderr(), "skipped: no ../shared/cases/{name}");
        return None;
    }
    Some(cases.join(name))
}

/// The rows of a TSV file, without its heading.
pub fn rows(name: &str) -> Vec<Vec<String>> {
    let Some(path) = path(name) else { return Vec::new() };
    let text = fs::read_to_string(path).unwrap();
    let rows: Vec<Vec<_>> =
        text.lines().skip(1).map(|line| line.split('\t').map(String::from).collect()).collect();
    assert!(!rows.is_empty());
    rows
}

/// Each `.in` file of a folder, with the text of its `.out` file.
pub fn samples(folder: &str) -> Vec<(PathBuf, String)> {
    let Some(folder) = path(folder) else { return Vec::new() };
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let inputs = files.filter(|file| file.extension().is_some_and(|ending| ending == "in"));
    let samples: Vec<_> = inputs
        .map(|input| (input.clone(), fs::read_to_string(input.with_extension("out")).unwrap()))
        .collect();
    assert!(!samples.is_empty());
    samples
}

//! Both ways of installing the command line, tried outside the checkout on what is committed.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::release::RELEASED;
use crate::shell::{Run, announce, program};

pub fn check() -> Result<()> {
    let checkout = fs::canonicalize(".")?;
    let outside = tempfile::tempdir()?;
    let build = outside.path().join("build");
    let install = |name: &str, source: &[&str]| -> Result<()> {
        announce(&format!("Installing from {name}"));
        let root = outside.path().join(name);
        let mut cargo = program("cargo");
        cargo.current_dir(&outside).args(["install", "--quiet", "--locked"]).args(source);
        cargo.arg("--root").arg(&root).arg("--target-dir").arg(&build).run()?;
        opens_the_page(&root)
    };

    install("git", &["--git", &format!("file://{}", checkout.display()), "winlose"])?;

    program("cargo")
        .args(["package", "--quiet", "--package", "winlose", "--no-verify", "--target-dir"])
        .arg(&build)
        .run()?;
    let mut packed = fs::read_dir(build.join("package"))?.flatten().map(|entry| entry.path());
    let archive =
        packed.find(|path| path.extension().is_some_and(|ending| ending == "crate")).context("no archive")?;
    program("tar").current_dir(&outside).arg("-xzf").arg(&archive).run()?;
    install("archive", &["--path", &archive.file_stem().unwrap_or_default().to_string_lossy()])
}

/// With nothing on PATH, so that it can lean on no other tool.
fn opens_the_page(root: &Path) -> Result<()> {
    let page = root.join("page.html");
    Command::new(root.join("bin/winlose"))
        .env("PATH", "")
        .args(["open", "--no-browser", "--out"])
        .arg(&page)
        .run()?;
    ensure!(fs::read(page)? == fs::read(RELEASED)?, "the installed page is not the released one");
    Ok(())
}

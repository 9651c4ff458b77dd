//! A Chromium for the browser tests.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};

use super::apt_install;
use crate::shell::{Run, announce, node_tool, program};

/// Names the browser, both for us and for `playwright.config.ts`.
pub const SETTING: &str = "WINLOSE_CHROMIUM";

const USUAL_NAMES: [&str; 6] = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
];

pub fn ensure_chromium() -> Result<PathBuf> {
    if let Some(path) = find() {
        return Ok(path);
    }
    if !apt_install(&["chromium", "fonts-noto-cjk", "fonts-noto-color-emoji"])? {
        announce("Downloading Playwright's Chromium");
        node_tool("playwright").args(["install", "chromium"]).succeeds_within(Duration::from_secs(300));
    }
    find().with_context(|| {
        format!(
            "the browser tests need Chromium or Chrome. Install one (on Debian: `sudo apt-get \
             install chromium fonts-noto-cjk fonts-noto-color-emoji`), or set {SETTING} to its path"
        )
    })
}

fn find() -> Option<PathBuf> {
    std::env::var_os(SETTING)
        .map(PathBuf::from)
        .or_else(|| USUAL_NAMES.iter().find_map(|name| which::which(name).ok()))
        .or_else(downloaded_by_playwright)
}

fn downloaded_by_playwright() -> Option<PathBuf> {
    let script = "require('@playwright/test').chromium.executablePath()";
    let path = PathBuf::from(program("node").args(["--print", script]).read()?);
    path.exists().then_some(path)
}

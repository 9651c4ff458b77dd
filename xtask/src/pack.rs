//! Packing the bundles and the wasm into one HTML file, within its weight.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use lzma_rust2::{LzmaOptions, LzmaWriter};
use sha2::{Digest, Sha256};

/// Bytes, gzipped.
const WEIGHT_LIMIT: usize = 250_000;
const NO_SCRIPT: &str = r#"<noscript><p class="unable">winlose needs JavaScript. Turn it on and reload.<br><span lang="ko">winlose는 자바스크립트가 필요합니다. 켠 다음 새로 고침하세요.</span></p></noscript>"#;

pub fn pack(generated: &Path, output: &Path, source_hash: &str) -> Result<()> {
    let text = |name: &str| fs::read_to_string(generated.join(name));
    let (boot, app, styles) = (text("boot.js")?, text("app.js")?, text("app.css")?);
    let wasm = fs::read(generated.join("winlose_bg.wasm"))?;
    // Compressed before base64, which would hide the repetition from any compression after it.
    let payload = BASE64_STANDARD.encode(lzma(&[&wasm, app.as_bytes()].concat())?);

    let allowed = |text: &str| format!("'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(text)));
    let policy = format!(
        "default-src 'none'; script-src {} {} 'wasm-unsafe-eval'; style-src {}; img-src data: blob:; \
         worker-src blob:; base-uri 'none'; form-action 'none'",
        allowed(&boot),
        allowed(&app),
        allowed(&styles),
    );
    let head = format!(
        "<meta http-equiv=\"Content-Security-Policy\" content=\"{policy}\">\n\
         <meta name=\"winlose-sources\" content=\"{source_hash}\">\n<style>{styles}</style>"
    );
    let (wasm_end, end) = (wasm.len(), wasm.len() + app.len());
    let body = format!(
        "<div id=\"app\"></div>\n{NO_SCRIPT}\n\
         <script type=\"application/x-lzma\" id=\"payload\" data-ends=\"{wasm_end} {end}\">{payload}</script>\n\
         <script>{boot}</script>"
    );

    let template = fs::read_to_string("www/index.html")?;
    let (before, rest) = template.split_once("<!-- body -->").context("no body in the template")?;
    let (_, after) = rest.split_once("<!-- /body -->").context("no end of body in the template")?;
    let page = [&before.replace("<!-- head -->", &head), &body, after].concat();
    output.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(output, &page)?;

    eprintln!(
        "{}: {:.1} kB gzipped, {} kB on disk",
        output.display(),
        weight(output)? as f64 / 1e3,
        page.len() / 1000
    );
    Ok(())
}

/// For tests and releases. A plain build isn't held to it, since the weight varies with the compiler.
pub fn check_weight(page: &Path) -> Result<()> {
    ensure!(
        weight(page)? <= WEIGHT_LIMIT,
        "the page is over its limit of {} kB gzipped",
        WEIGHT_LIMIT / 1000
    );
    Ok(())
}

fn weight(page: &Path) -> Result<usize> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
    gzip.write_all(&fs::read(page)?)?;
    Ok(gzip.finish()?.len())
}

fn lzma(bytes: &[u8]) -> Result<Vec<u8>> {
    let lc = winlose_unpack::LITERAL_CONTEXT_BITS as u32;
    let options =
        LzmaOptions { lc, lp: 0, pb: 0, dict_size: 1 << 21, nice_len: 273, ..LzmaOptions::with_preset(9) };
    let mut writer = LzmaWriter::new_no_header(Vec::new(), &options, false)?;
    writer.write_all(bytes)?;
    let packed = writer.finish()?;
    let mut unpacked = vec![0; bytes.len()];
    winlose_unpack::unpack(&packed, &mut unpacked);
    ensure!(unpacked == bytes, "the page's decoder misreads what was packed");
    Ok(packed)
}

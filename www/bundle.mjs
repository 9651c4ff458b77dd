// Packs the script, the styles, the worker and the wasm into one HTML file.
// `cargo xtask build` runs it as: node www/bundle.mjs OUTPUT SOURCE_HASH

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const WEIGHT_LIMIT = 250_000;

const [output, sourceHash] = process.argv.slice(2);
const gzip = (content) => gzipSync(content, { level: 9 });
const allowed = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

async function bundle(entry, define = {}) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    outdir: "dist",
    write: false,
    bundle: true,
    minify: true,
    format: "iife",
    charset: "utf8",
    target: ["chrome111", "firefox115", "safari16.4"],
    // The bindings mention it only for a default path to the wasm, which they are built without.
    logOverride: { "empty-import-meta": "silent" },
    define,
  });
  const text = (ending) => outputFiles.find((file) => file.path.endsWith(ending))?.text;
  return { script: text(".js"), styles: text(".css") };
}

const worker = await bundle("www/src/core/worker.ts");
const { script, styles } = await bundle("www/src/main.ts", { WORKER_SOURCE: JSON.stringify(worker.script) });
// Zipped first: base64 hides the module's repetition from any compression that comes after it.
const wasm = gzip(readFileSync("www/generated/winlose_bg.wasm")).toString("base64");

const policy = [
  "default-src 'none'",
  `script-src ${allowed(script)} 'wasm-unsafe-eval'`,
  `style-src ${allowed(styles)}`,
  "img-src data: blob:",
  "worker-src blob:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const head = `<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="winlose-sources" content="${sourceHash}">
<style>${styles}</style>`;
const body = `<div id="app"></div>
<noscript><p class="unable">winlose needs JavaScript. Turn it on and reload.<br><span lang="ko">winlose는 자바스크립트가 필요합니다. 켠 다음 새로 고침하세요.</span></p></noscript>
<script type="application/gzip" id="wasm">${wasm}</script>
<script>${script}</script>`;

const page = readFileSync("www/index.html", "utf8")
  .replace("<!-- head -->", () => head)
  .replace(/<!-- body -->.*<!-- \/body -->/s, () => body);
mkdirSync(dirname(output), { recursive: true });
writeFileSync(output, page);

const kB = (content) => `${(gzip(content).length / 1000).toFixed(1)} kB`;
console.error(
  `${output}: ${kB(page)} gzipped (wasm ${kB(wasm)}, script ${kB(script)}, styles ${kB(styles)})`,
);
if (gzip(page).length > WEIGHT_LIMIT) {
  console.error(`That is over the limit of ${WEIGHT_LIMIT / 1000} kB.`);
  process.exit(1);
}

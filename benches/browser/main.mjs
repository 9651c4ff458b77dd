// The benchmarks that need a browser. Run them with `cargo xtask bench`.

import { existsSync, readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { measurePage } from "./page.mjs";

const browser = await chromium.launch({ executablePath: process.env.WINLOSE_CHROMIUM });
const hard = ["1", "2"].map((name) => `../shared/cases/hard/${name}.in`).filter(existsSync);

const page = await browser.newPage();
const solvers = await page.evaluate(
  async ({ bindings, wasm, inputs }) => {
    const bench = await import(URL.createObjectURL(new Blob([bindings], { type: "text/javascript" })));
    await bench.default({ module_or_path: Uint8Array.from(atob(wasm), (letter) => letter.charCodeAt(0)) });
    return bench.report(inputs);
  },
  {
    bindings: readFileSync("target/bench-wasm/winlose.js", "utf8"),
    wasm: readFileSync("target/bench-wasm/winlose_bg.wasm", "base64"),
    inputs: hard.map((path) => readFileSync(path, "utf8")),
  },
);
await page.close();
console.log(`## Wasm, in Chromium ${browser.version()}\n\n${solvers}`);
console.log(`## The page\n\n${await measurePage(browser)}`);
await browser.close();

// Bundles the scripts and styles into www/generated, for `cargo xtask build` to pack.

import { build } from "esbuild";

const options = {
  bundle: true,
  minify: true,
  format: "iife",
  charset: "utf8",
  target: ["chrome111", "firefox115", "safari16.4"],
  // The bindings mention it only for a default path to the wasm, which they are built without.
  logOverride: { "empty-import-meta": "silent" },
};

const worker = await build({ ...options, entryPoints: ["www/src/core/worker.ts"], write: false });
await build({
  ...options,
  entryPoints: { app: "www/src/main.ts", boot: "www/src/boot/boot.ts" },
  loader: { ".wasm": "base64" },
  outdir: "www/generated",
  define: { WORKER_SOURCE: JSON.stringify(worker.outputFiles[0].text) },
});

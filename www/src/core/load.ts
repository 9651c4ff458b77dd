import init from "../../generated/winlose.js";

let compiled: WebAssembly.Module | undefined;

/** Unpacks and starts the wasm that is embedded in the page. */
export async function loadCore(): Promise<void> {
  const text = atob(document.getElementById("wasm")?.textContent ?? "");
  const zipped = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) zipped[index] = text.charCodeAt(index);
  const unzipped = new Response(zipped).body?.pipeThrough(new DecompressionStream("gzip"));
  compiled = await WebAssembly.compile(await new Response(unzipped).arrayBuffer());
  await init({ module_or_path: compiled });
}

/** For a worker, which then has nothing to compile. */
export function compiledCore(): WebAssembly.Module | undefined {
  return compiled;
}

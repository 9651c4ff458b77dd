import decoder from "../../generated/unpack.wasm";

const PAGE_BYTES = 65_536;

/** The exports of `www/unpack`. */
interface Decoder extends WebAssembly.Exports {
  memory: WebAssembly.Memory;
  unpack: (start: number, packedSize: number, size: number) => void;
}

function copyBytes(text: string, to: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
  for (let at = 0; at < text.length; at++) to[at] = text.charCodeAt(at);
  return to;
}

/** The `size` bytes that were packed with LZMA and then written as base64. */
export function unpack(base64: string, size: number): Uint8Array<ArrayBuffer> {
  const [module, packed] = [atob(decoder), atob(base64)];
  // Browsers compile a module of under 4 kB at once.
  const compiled = new WebAssembly.Module(copyBytes(module, new Uint8Array(module.length)));
  const { memory, unpack } = new WebAssembly.Instance(compiled).exports as Decoder;
  const start = PAGE_BYTES * memory.grow(Math.ceil((packed.length + size) / PAGE_BYTES));
  copyBytes(packed, new Uint8Array(memory.buffer, start));
  unpack(start, packed.length, size);
  return new Uint8Array(memory.buffer, start + packed.length, size);
}

// Import this only when it is needed: fflate builds its tables as it loads, which would slow the page's start.

import { strToU8, zipSync } from "fflate";

export function zipOf(files: [name: string, text: string][]): Uint8Array<ArrayBuffer> {
  return zipSync(Object.fromEntries(files.map(([name, text]) => [name, strToU8(text)]))).slice();
}

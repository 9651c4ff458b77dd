// Reads the cells of an .xlsx, with the browser's own inflater and XML parser. A library would be
// a tenth of the page's weight, and couldn't be stopped when a small file unpacks large.

import { checkSize } from "../core";

const END_OF_DIRECTORY = 0x06054b50;
const DEFLATED = 8;

interface Entry {
  isDeflated: boolean;
  bytes: Uint8Array<ArrayBuffer>;
}

export const isZip = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3;

function entriesOf(zip: Uint8Array<ArrayBuffer>): Map<string, Entry> {
  const data = new DataView(zip.buffer);
  const [short, long] = [(at: number) => data.getUint16(at, true), (at: number) => data.getUint32(at, true)];
  let end = zip.length - 22;
  while (long(end) !== END_OF_DIRECTORY) end--;
  const entries = new Map<string, Entry>();
  let declared = 0;
  for (let left = short(end + 10), at = long(end + 16); left > 0; left--) {
    const header = long(at + 42);
    const start = header + 30 + short(header + 26) + short(header + 28);
    const name = new TextDecoder().decode(zip.subarray(at + 46, at + 46 + short(at + 28)));
    entries.set(name, {
      isDeflated: short(at + 10) === DEFLATED,
      bytes: zip.subarray(start, start + long(at + 20)),
    });
    declared += long(at + 24);
    at += 46 + short(at + 28) + short(at + 30) + short(at + 32);
  }
  checkSize(declared, true);
  return entries;
}

const within = (parent: Document | Element | undefined, tag: string): Element[] => [
  ...(parent?.getElementsByTagNameNS("*", tag) ?? []),
];
/** Without the pronunciation guides that Excel may add. */
const textOf = (element: Element): string =>
  within(element, "t")
    .map((run) => (run.parentElement?.localName === "rPh" ? "" : run.textContent))
    .join("");

/** Each visible sheet, as tab-separated text. */
export async function* sheetsOf(zip: Uint8Array<ArrayBuffer>): AsyncGenerator<string> {
  const entries = entriesOf(zip);
  // The declared sizes may lie, so what really comes out is counted too.
  let unpacked = 0;
  const parse = async (name: string): Promise<Document | undefined> => {
    const entry = entries.get(name);
    if (!entry) return undefined;
    const packed = new Blob([entry.bytes]).stream();
    const reader = (
      entry.isDeflated ? packed.pipeThrough(new DecompressionStream("deflate-raw")) : packed
    ).getReader();
    const chunks: BlobPart[] = [];
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      unpacked += read.value.length;
      checkSize(unpacked, true);
      chunks.push(read.value);
    }
    return new DOMParser().parseFromString(await new Blob(chunks).text(), "application/xml");
  };

  const strings = within(await parse("xl/sharedStrings.xml"), "si").map(textOf);
  const relations = within(await parse("xl/_rels/workbook.xml.rels"), "Relationship");
  for (const sheet of within(await parse("xl/workbook.xml"), "sheet").filter(
    (each) => !/hidden/i.test(each.getAttribute("state") ?? ""),
  )) {
    const id = [...sheet.attributes].find(({ localName }) => localName === "id")?.value;
    const target =
      relations.find((relation) => relation.getAttribute("Id") === id)?.getAttribute("Target") ?? "";
    yield tabSeparated(await parse(target.startsWith("/") ? target.slice(1) : `xl/${target}`), strings);
  }
}

/** Empty rows and cells are kept, so that a fault's place is the spreadsheet's own. */
function tabSeparated(sheet: Document | undefined, strings: string[]): string {
  let [text, line] = ["", 1];
  const pad = (separator: string, count: number): void => {
    checkSize(text.length + count, false);
    text += separator.repeat(Math.max(0, count));
  };
  for (const row of within(sheet, "row")) {
    const number = Number(row.getAttribute("r") ?? line + Number(text !== ""));
    pad("\n", number - line);
    line = number;
    let [column, written] = [0, 1];
    for (const cell of within(row, "c")) {
      const letters = [...(cell.getAttribute("r") ?? "").replace(/\d/g, "")];
      column = letters.reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0) || column + 1;
      const value = within(cell, "v")[0]?.textContent ?? textOf(cell);
      const content = cell.getAttribute("t") === "s" ? strings[Number(value)] : value;
      if (!content) continue;
      pad("\t", column - written);
      written = column;
      text += `"${content.replaceAll('"', '""').replace(/\s/g, " ")}"`;
    }
  }
  return text;
}

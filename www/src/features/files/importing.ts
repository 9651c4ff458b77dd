// Everything that comes in: pasted, dropped or chosen. The core reads it.

import { type Signal, signal } from "@preact/signals";
import {
  type ChartPicture,
  type Corrections,
  type Import,
  type ImportSource,
  mostFileBytes,
  type Task,
} from "../../platform/core";
import type { PageError } from "../../platform/errors";
import { isTextField } from "../../platform/keys";
import { offerFiles, offerText } from "../../platform/offering";
import { overlays } from "../../platform/overlays";
import { resultOf, type Store } from "../../platform/store";
import { repairsFor } from "../../words/errors";
import { fileWords } from "../../words/files";

/** Why nothing was imported. `repaired` is the import that would work, if there is one. */
export interface ImportError {
  error: PageError;
  repaired?: Import;
}

/** A chart's reading, and what stands in its way. */
export interface Review {
  picture: ChartPicture | undefined;
  /** What the user may accept as it stands. */
  doubts: PageError | undefined;
  error: PageError | undefined;
  canRepair: boolean;
}

interface Imports {
  /** The chart whose reading the Import dialog shows. */
  reviewed: Signal<Import | undefined>;
  /** What is in that dialog's box. It stays until it has been opened, since a stray tap closes a dialog. */
  typed: Signal<string>;
  last?: Import;
}

export const importsOf = (): Imports => ({ reviewed: signal(undefined), typed: signal("") });

export function openReview(store: Store, wanted: Import | undefined): void {
  store.part(importsOf).reviewed.value = wanted;
  store.message.value = undefined;
  store.openDialog("import");
}

/** Enough to tell our own table, which may be larger than other files, by its headings. */
const START_BYTES = 200;

export async function sourceOf(file: File): Promise<ImportSource> {
  const first = async (bytes: number) => new Uint8Array(await file.slice(0, bytes).arrayBuffer());
  return { file: await first(mostFileBytes(await first(START_BYTES)) + 1) };
}

/** Gives why it can't be read, if it can't. Long text and files are read in a worker. */
async function read(store: Store, wanted: Import): Promise<PageError | undefined> {
  return failureOf(store, store.query("import", wanted));
}

async function draw(store: Store, wanted: Import): Promise<ChartPicture | undefined> {
  const failure = await failureOf(store, store.query("chart", wanted));
  return failure ? undefined : resultOf(store.query("chart", wanted));
}

async function failureOf(store: Store, task: Task<unknown>): Promise<PageError | undefined> {
  if (task.kind === "waiting") return store.jobs.awaited(task.job);
  return task.kind === "failed" ? task.error : undefined;
}

async function isRepairable(store: Store, wanted: Import, error: PageError | undefined): Promise<boolean> {
  return (
    Boolean(error && repairsFor(error)) && (await read(store, { ...wanted, repair: true })) === undefined
  );
}

export async function review(store: Store, source: ImportSource, corrections: Corrections): Promise<Review> {
  const wanted = { source, repair: false, corrections };
  const [refusal, picture] = await Promise.all([read(store, wanted), draw(store, wanted)]);
  const only = (areDoubts: boolean): PageError | undefined => {
    if (refusal?.kind !== "badInput") return areDoubts ? undefined : refusal;
    const errors = refusal.errors.filter(({ kind }) => (kind.kind === "unsure") === areDoubts);
    return errors.length > 0 ? { kind: "badInput", errors } : undefined;
  };
  return {
    picture,
    doubts: only(true),
    error: only(false),
    canRepair: await isRepairable(store, wanted, only(false)),
  };
}

/**
 * If anything is wrong with it, the open games stay as they are. A chart that can't be opened as it
 * stands is then shown for review.
 */
export async function importFrom(
  store: Store,
  source: ImportSource,
): Promise<ImportError | "review" | undefined> {
  const wanted = { source, repair: false };
  store.part(importsOf).last = wanted;
  const error = (await read(store, wanted)) ?? store.try({ import: wanted });
  if (!error) return undefined;
  const isUnknown = error.kind === "badInput" && error.errors[0]?.kind.kind === "unrecognised";
  if (
    !isUnknown &&
    !["practice", "assignment"].includes(store.frame.value.view) &&
    (await draw(store, wanted))
  ) {
    openReview(store, wanted);
    return "review";
  }
  return {
    error,
    repaired: (await isRepairable(store, wanted, error)) ? { source, repair: true } : undefined,
  };
}

/** What a paste or a drop brings for us, if anything: text that is meant for a field is that field's. */
export function offeredBy(event: ClipboardEvent | DragEvent): File | string | undefined {
  const data = "clipboardData" in event ? event.clipboardData : event.dataTransfer;
  const [text, file] = [data?.getData("text/plain"), data?.files[0]];
  // Copied cells come with a picture of themselves, and a copied file with its name.
  if (file && !(text && file.type.startsWith("image/"))) return file;
  // By its path, since the editor may already have removed the line that it landed on.
  return text?.trim() && !event.composedPath().some(isTextField) ? text : undefined;
}

export function listenForImports(store: Store): void {
  const take = async (event: ClipboardEvent | DragEvent): Promise<void> => {
    const offered = offeredBy(event);
    // The Import dialog answers for itself.
    if (offered === undefined || store.dialog.value === "import") return;
    event.preventDefault();
    // Under a dialog, neither the game nor a refusal would be seen.
    for (const close of overlays.value) close();
    const files = [...(("clipboardData" in event ? event.clipboardData : event.dataTransfer)?.files ?? [])];
    const { view } = store.frame.value;
    if (view === "teacher")
      return offered instanceof File ? offerFiles(store, files) : offerText(store, offered);
    if (offered instanceof File) store.message.value = { news: () => fileWords().reading };
    const refused = await importFrom(
      store,
      typeof offered === "string" ? { text: offered } : await sourceOf(offered),
    );
    // Hand-ins have led to their marks, and the rest of them go there too.
    if (files.length > 1 && store.frame.value.view === "teacher") await offerFiles(store, files.slice(1));
    if (!refused || refused === "review") return;
    const { error, repaired } = refused;
    store.message.value = { error, repair: repaired && (() => store.send({ import: repaired })) };
  };
  addEventListener("paste", take);
  addEventListener("drop", take);
  addEventListener("dragover", (event) => event.preventDefault());
}

// Keeps the address bar and the browser's history in step with the workspace.
//
// Each game, mode or scene that is opened is an entry for Back, and so is a dialog. Edits and steps
// only update the entry. Going back restores its route, never its address, so no work is taken away.

import { effect } from "@preact/signals";
import type { Route } from "../platform/core";
import { attempt } from "../platform/errors";
import { overlays } from "../platform/overlays";
import { navigationType, startingLink } from "../platform/ownPage";
import { restarts } from "../platform/recovery";
import { resultOf, type Store } from "../platform/store";

/** Browsers drop or refuse address changes that come in bursts. */
const QUIET_MS = 400;

interface Entry {
  index: number;
  /** Counts the links that were opened in the address bar up to here. */
  visit: number;
  route: Route;
  /** It was made for a dialog. Once that is closed it is spare: the next entry takes its place. */
  isForOverlay: boolean;
}

const entryOf = (state: unknown): Entry | undefined => (state as { winlose?: Entry } | null)?.winlose;

const placeOf = ({ game, mode, scene, task, isHome, teacher, student }: Route): string =>
  `${game} ${mode} ${scene} ${task} ${isHome} ${teacher} ${student}`;

/** Brings back the stored work, and opens the address over it. */
export function restore(store: Store): void {
  const { workspace } = store;
  const entry = entryOf(history.state);
  // The mark is lost if the address is written while a reload is under way, and a trap can restart the
  // page before it has made one.
  const isReload = entry !== undefined || navigationType() === "reload" || restarts() > 0;
  const result = attempt(() => workspace.restore(location.hash || startingLink(), isReload));
  if (!result.ok) store.message.value = { error: result.error };
  if (restarts() > 1) workspace.leaveMode();
  if (entry && navigationType() === "back_forward")
    store.sendQuietly({ return: { route: entry.route, fromVisit: entry.visit, toVisit: entry.visit } });
}

export function followAddress(store: Store): void {
  const route = (): Route => store.frame.value.route;
  let entry = { index: 0, visit: 0, isForOverlay: false, ...entryOf(history.state), route: route() };
  let writtenHash = location.hash;
  let timer: number | undefined;

  const hasMoved = (): boolean => placeOf(route()) !== placeOf(entry.route);
  const write = (): void => {
    clearTimeout(timer);
    timer = undefined;
    // The user has changed the address, and the event that says so is on its way.
    if (location.hash !== writtenHash) return;
    const hasOverlay = overlays.value.length > 0;
    const isNew = !entry.isForOverlay && (hasMoved() || hasOverlay);
    // A place that a dialog has led to keeps its entry, though the dialog has yet to close.
    const isForOverlay = !hasMoved() && (hasOverlay || entry.isForOverlay);
    const next = { ...entry, index: entry.index + Number(isNew), route: route(), isForOverlay };
    const link = resultOf(store.query("link", "address"));
    store.workspace.save();
    try {
      history[isNew ? "pushState" : "replaceState"]({ winlose: next }, "", link);
      [entry, writtenHash] = [next, location.hash];
      if (hasOverlay && !isForOverlay) timer = setTimeout(write);
    } catch {
      // The next change will try again.
    }
  };

  write();
  effect(() => {
    const needsEntry = overlays.value.length > 0 && !entry.isForOverlay;
    if (hasMoved() || needsEntry) queueMicrotask(write);
    else timer ??= setTimeout(write, QUIET_MS);
  });

  addEventListener("popstate", ({ state }) => {
    const [left, reached, open] = [entry, entryOf(state), overlays.value];
    writtenHash = location.hash;
    if (reached)
      store.send({ return: { route: reached.route, fromVisit: left.visit, toVisit: reached.visit } });
    else store.send({ follow: { link: location.hash, visit: left.visit + 1 } });
    entry = {
      ...(reached ?? { index: left.index + 1, visit: left.visit + 1, isForOverlay: false }),
      route: route(),
    };
    for (const close of open) close();
    // Leaving a spare entry changed nothing that the user can see.
    if (left.isForOverlay && open.length === 0 && entry.index === left.index - 1) history.back();
    // After the dialogs have gone.
    clearTimeout(timer);
    timer = setTimeout(write);
  });

  addEventListener("pagehide", () => {
    store.sendTyped?.();
    store.workspace.save();
  });
}

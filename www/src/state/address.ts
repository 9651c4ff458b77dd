// Keeps the address bar and the page's state in step.

import { batch, computed, effect } from "@preact/signals";
import { type Link, readLink, writeLink } from "../core";
import { attempt, type Failure, whenValid } from "../core/attempt";
import { pause, seek, step } from "../player/timeline";
import { notify } from "../shell/notices";
import { latestWork } from "./library";
import { lesson, mode, openMode, options, scene, view } from "./modes";
import { linkLanguage } from "./preferences";
import { load, store } from "./storage";
import { BLANK, gameLinks, lessonOf, showGame, stoneDraft, tournamentDraft, undos, visitGame } from "./work";

/** Browsers drop or refuse address changes that come in bursts. */
const QUIET_MS = 400;

/** The whole state. */
export const currentLink = computed(
  (): Link => ({
    ...BLANK,
    ...(lesson.value === "stones" ? { stones: stoneDraft.value } : { tournament: tournamentDraft.value }),
    language: linkLanguage.value,
    mode: mode.value === "watch" ? "" : mode.value,
    options: Object.entries(options.value),
    step: step.value,
    view: view.value,
    scene: scene.value,
  }),
);

export function openLink(link: Link): void {
  batch(() => {
    view.value = link.view;
    scene.value = link.scene;
    linkLanguage.value = link.language ?? linkLanguage.value;
    visitGame(link);
    openMode(lessonOf(link), link.mode, Object.fromEntries(link.options));
    pause();
    seek(link.step);
  });
}

/** A damaged or newer link replaces nothing. */
export function follow(link: string): Failure | undefined {
  return whenValid(() => readLink(link), openLink);
}

/** This tab's own games if it is being reloaded, or else the latest work; and then the address. */
function restore(): void {
  for (const each of ["stones", "tournament"]) {
    const kept = load(each, "sessionStorage") ?? latestWork(each);
    if (kept) attempt(() => showGame(readLink(kept)));
  }
  // The address trails the state a little, so after a reload the tab knows better.
  const isReload = location.hash !== "" && location.hash === load("address", "sessionStorage");
  const failure = follow(
    (isReload && load("state", "sessionStorage")) || location.hash || latestWork() || "",
  );
  notify(failure && { failure });
  undos.value = [];
}

export function followAddress(): void {
  restore();
  const place = (): string => `${lesson.value} ${mode.value} ${scene.value}`;
  let writtenPlace = place();
  let timer: number | undefined;

  // Going to another mode or scene is a new entry for Back. Edits and steps only update the entry.
  const write = (): void => {
    clearTimeout(timer);
    timer = undefined;
    try {
      history[place() === writtenPlace ? "replaceState" : "pushState"](
        null,
        "",
        writeLink(currentLink.value),
      );
      writtenPlace = place();
    } catch {
      // The next change will try again.
    }
  };
  effect(() => {
    void currentLink.value;
    if (place() !== writtenPlace) queueMicrotask(write);
    else timer ??= setTimeout(write, QUIET_MS);
  });

  // By now a write that was waiting may have replaced the new address, but the event still has it.
  addEventListener("hashchange", ({ newURL }) => {
    const failure = follow(new URL(newURL).hash);
    writtenPlace = place();
    notify(failure && { failure });
  });
  keepInTab();
}

/** For a reload. A trap causes one, so the games are kept beforehand, while the core can write them. */
function keepInTab(): void {
  const keep = (key: string, value: string): void => {
    if (view.value !== "embed") store(key, value, "sessionStorage");
  };
  for (const [each, link] of Object.entries(gameLinks)) effect(() => keep(each, link.value));
  addEventListener("pagehide", () => {
    keep("address", location.hash);
    // The game alone, in case the next line traps.
    keep("state", gameLinks[lesson.value].value);
    keep("state", writeLink(currentLink.value));
  });
}

// Games kept in the browser: those saved by name, and recent work, which saves itself. Each is a
// link under a key of its own, so that two tabs never write over each other.

import type { Lesson } from "./modes";
import { isSaving, keysUnder, load, store } from "./storage";

const MOST_RECENT = 40;

export interface Kept {
  key: string;
  name: string;
  link: string;
}

function keptUnder(start: string): Kept[] {
  return keysUnder(start)
    .sort()
    .map((name) => ({ key: start + name, name, link: load(start + name) ?? "" }));
}

export const savedGames = (): Kept[] => keptUnder("saved.");
/** Newest first. Each name starts with the time of its first edit. */
export const recentWork = (): Kept[] => keptUnder("recent.").reverse();

/** Under a free name like `name`, unless that very game is there already. Gives the name, if stored. */
export function saveGame(name: string, link: string): string | undefined {
  for (let copy = 1; ; copy++) {
    const free = copy === 1 ? name : `${[...name].slice(0, 34).join("")} (${copy})`;
    const there = load(`saved.${free}`);
    if (there !== undefined && there !== link) continue;
    isSaving.value = store(`saved.${free}`, link);
    return isSaving.value ? free : undefined;
  }
}

export function forget({ key }: Kept): void {
  store(key, undefined);
}

/** Where this tab is saving each lesson's work. */
const slots: Partial<Record<Lesson, string>> = {};

export function autosave(lesson: Lesson, link: string): void {
  if (!slots[lesson])
    recentWork()
      .slice(MOST_RECENT - 1)
      .forEach(forget);
  slots[lesson] ??= `recent.${Date.now()}.${Math.random().toString(36).slice(2, 8)}`;
  isSaving.value =
    store(slots[lesson], link) && store(`latest.${lesson}`, slots[lesson]) && store("latest", lesson);
}

/** A different game is open now, so its edits are to be saved beside the last one's, not over them. */
export function startNewWork(lesson: Lesson): void {
  slots[lesson] = undefined;
}

/** The link of the work last edited in any tab. */
export function latestWork(lesson: string | undefined = load("latest")): string | undefined {
  return load(load(`latest.${lesson}`) ?? "none");
}

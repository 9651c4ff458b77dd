import { type Signal, signal } from "@preact/signals";

// Chromium shares one localStorage among all local files, and any access may throw.
const PREFIX = "winlose.";

export function load(key: string): string | undefined {
  try {
    return localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Says whether it was stored. */
export function store(key: string, value: string): boolean {
  try {
    localStorage.setItem(PREFIX + key, value);
    return true;
  } catch {
    return false;
  }
}

/** One of `choices`, kept between visits; `undefined` until the user chooses. */
export function remembered<const T extends string>(
  key: string,
  choices: readonly T[],
): Signal<T | undefined> {
  const stored = load(key);
  const choice = signal(choices.find((candidate) => candidate === stored));
  choice.subscribe((value) => value !== undefined && store(key, value));
  return choice;
}

import { type Signal, signal } from "@preact/signals";

// Chromium shares one localStorage among all local files, and any access may throw.
const PREFIX = "winlose.";
type Area = "localStorage" | "sessionStorage";

/** False while the browser refuses to store work. */
export const isSaving = signal(true);

export function load(key: string, area: Area = "localStorage"): string | undefined {
  try {
    return window[area].getItem(PREFIX + key) ?? undefined;
  } catch {
    isSaving.value = false;
    return undefined;
  }
}

/** `undefined` removes the key. Says whether it worked. */
export function store(key: string, value: string | undefined, area: Area = "localStorage"): boolean {
  try {
    if (value === undefined) window[area].removeItem(PREFIX + key);
    else window[area].setItem(PREFIX + key, value);
    return true;
  } catch {
    return false;
  }
}

/** What follows `start` in each key that begins with it. */
export function keysUnder(start: string): string[] {
  try {
    const whole = PREFIX + start;
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(whole) ? [key.slice(whole.length)] : [],
    );
  } catch {
    return [];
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

// Which mode is open, and that mode's own settings and progress. They are kept as text, so that a
// link can carry them.

import { batch, computed, signal } from "@preact/signals";
import { rewind } from "../player/timeline";

export const MODES = {
  stones: ["watch", "play", "predict", "recursion", "pattern", "compare", "piles", "debug"],
  tournament: ["watch", "play", "predict", "search", "why", "experiment", "debug"],
} as const;
export type Lesson = keyof typeof MODES;
export type Mode<L extends Lesson = Lesson> = (typeof MODES)[L][number];
export type Options = Record<string, string>;

export const lesson = signal<Lesson>("stones");
export const modes = signal<{ [L in Lesson]: Mode<L> }>({ stones: "watch", tournament: "watch" });
export const mode = computed((): Mode => modes.value[lesson.value]);

/** How the page is dressed: "embed", "present", "practice", or empty as usual. */
export const view = signal("");
/** The guided lesson's scene, or empty. */
export const scene = signal("");

const scope = computed(() => `${lesson.value} ${mode.value}`);
const optionsByScope = signal<Record<string, Options>>({});
const NONE: Options = {};
export const options = computed(() => optionsByScope.value[scope.value] ?? NONE);

/** The options that record how far the user has come in one game, and mean nothing in another. */
const PROGRESS = ["from", "taken", "cell", "score"];

/** A mode that the lesson doesn't have gives its first. */
export function openMode(
  nextLesson: Lesson,
  nextMode: string = modes.value[nextLesson],
  nextOptions?: Options,
): void {
  batch(() => {
    const before = scope.value;
    lesson.value = nextLesson;
    modes.value = {
      ...modes.value,
      [nextLesson]: MODES[nextLesson].find((known) => known === nextMode) ?? "watch",
    };
    if (nextOptions) optionsByScope.value = { ...optionsByScope.value, [scope.value]: nextOptions };
    if (scope.value !== before) rewind();
  });
}

/** An empty value is the default. */
export function setOptions(changes: Record<string, string | number | number[]>): void {
  const entries = Object.entries({ ...options.value, ...changes }).map(([key, value]) => [
    key,
    String(value),
  ]);
  optionsByScope.value = {
    ...optionsByScope.value,
    [scope.value]: Object.fromEntries(entries.filter(([, value]) => value !== "")),
  };
}

/** For settings under which the steps so far mean something else. */
export function restartWith(changes: Parameters<typeof setOptions>[0]): void {
  setOptions(changes);
  rewind();
}

export function forgetProgress(of: Lesson): void {
  const settings = (all: Options): Options =>
    Object.fromEntries(Object.entries(all).filter(([key]) => !PROGRESS.includes(key)));
  const scopes = Object.entries(optionsByScope.value);
  optionsByScope.value = Object.fromEntries(
    scopes.map(([name, all]) => [name, name.startsWith(of) ? settings(all) : all]),
  );
}

/** One of `choices`; the first by default. */
export function choiceOption<const T extends string>(key: string, choices: readonly [T, ...T[]]): T {
  return choices.find((choice) => choice === options.value[key]) ?? choices[0];
}

export function numbersOption(key: string): number[] {
  const text = options.value[key] ?? "";
  return /^\d{1,9}(,\d{1,9})*$/.test(text) ? text.split(",").map(Number) : [];
}

/** A number from `least` to `most`, or else `usual`. */
export function numberOption(key: string, usual: number, least: number, most: number): number {
  const [value = -1] = numbersOption(key);
  return value >= least && value <= most ? value : usual;
}

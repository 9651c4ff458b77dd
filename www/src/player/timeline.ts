// The one player behind every animation. A step is only a number: each view draws the frame for
// it, and motion merely decorates the change, so any step can follow any other.

import { batch, effect, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

export const SPEEDS = [0.5, 1, 2, 4, 16, 64] as const;
const FRAME_MS = 16;
/** Past every last step, so that a view that was at its end stays there through an edit. */
const END = Number.MAX_SAFE_INTEGER;

export const step = signal(0);
export const playing = signal(false);
export const speed = signal<number>(1);
export const lastStep = signal(0);
/** How long the current step is shown at normal speed. */
const dwellMs = signal(1000);

/** The step that a view with `last` steps shows. */
export function stepWithin(last: number): number {
  return Math.min(step.value, last);
}

/** Puts a view's steps under the player's control for as long as the view is shown. */
export function useTimeline(last: number, dwell: number): void {
  useLayoutEffect(() => {
    lastStep.value = last;
    dwellMs.value = dwell;
    return () => {
      lastStep.value = 0;
    };
  }, [last, dwell]);
}

export function seek(to: number): void {
  step.value = to;
}

export function pause(): void {
  playing.value = false;
}

function moveTo(to: number): void {
  seek(to > 0 && to >= lastStep.value ? END : Math.max(0, to));
}

/** Goes to a step at the user's word, which also stops the playing. */
export function goTo(to: number): void {
  batch(() => {
    pause();
    moveTo(to);
  });
}

export const rewind = (): void => goTo(0);
export const goToEnd = (): void => goTo(END);
export const stepForward = (): void => goTo(stepWithin(lastStep.value) + 1);
export const stepBack = (): void => goTo(stepWithin(lastStep.value) - 1);

export function togglePlaying(): void {
  if (lastStep.value === 0) return;
  batch(() => {
    playing.value = !playing.value;
    // Pressing play should show something at once.
    if (playing.value) moveTo(step.value >= lastStep.value ? 0 : step.value + 1);
  });
}

effect(() => {
  if (!playing.value || lastStep.value === 0) return undefined;
  if (step.value >= lastStep.value) {
    // Not at once: a view that has just gained steps says so only when it renders.
    const timer = setTimeout(pause);
    return () => clearTimeout(timer);
  }
  const wait = dwellMs.value / speed.value;
  const stride = Math.max(1, Math.round(FRAME_MS / wait));
  const timer = setTimeout(() => moveTo(step.value + stride), Math.max(wait, FRAME_MS));
  return () => clearTimeout(timer);
});

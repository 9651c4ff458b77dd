// What the user is working on. Everything on the page is derived from this and the step.

import { batch, signal } from "@preact/signals";
import { type Draft, type Lesson, presetDraft, readLink, type StoneDraft } from "../core";
import { rewind } from "../player/timeline";

export const lesson = signal<Lesson>("stones");
/** Always valid: an edit that the core refuses never gets here. */
export const stoneDraft = signal<StoneDraft>(readLink("").stones);
/** Always valid, likewise. */
export const tournamentDraft = signal<Draft>(presetDraft("three"));

export function openLesson(next: Lesson): void {
  if (next === lesson.value) return;
  batch(() => {
    lesson.value = next;
    rewind();
  });
}

/** Replaces the whole tournament, as a preset or an import does. */
export function openTournament(draft: Draft): void {
  batch(() => {
    lesson.value = "tournament";
    tournamentDraft.value = draft;
    rewind();
  });
}

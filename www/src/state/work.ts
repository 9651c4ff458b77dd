// What the user is working on. Everything on the page is derived from this, the mode and the step.

import { batch, signal } from "@preact/signals";
import { type Draft, presetDraft, readLink, type StoneDraft } from "../core";
import { rewind } from "../player/timeline";
import { forgetProgress, openMode } from "./modes";

/** Always valid: an edit that the core refuses never gets here. */
export const stoneDraft = signal<StoneDraft>(readLink("").stones);
/** Always valid, likewise. */
export const tournamentDraft = signal<Draft>(presetDraft("three"));

export function changeStones(draft: StoneDraft): void {
  if (JSON.stringify(draft) === JSON.stringify(stoneDraft.value)) return;
  batch(() => {
    stoneDraft.value = draft;
    forgetProgress("stones");
  });
}

export function changeTournament(draft: Draft): void {
  batch(() => {
    tournamentDraft.value = draft;
    forgetProgress("tournament");
  });
}

/** Replaces the whole tournament, as a preset or an import does. */
export function openTournament(draft: Draft): void {
  batch(() => {
    openMode("tournament");
    changeTournament(draft);
    rewind();
  });
}

// What the user is working on. Everything on the page is derived from this, the mode and the step.

import { batch, computed, signal } from "@preact/signals";
import { type Draft, type Link, presetDraft, readLink, type StoneDraft, writeLink } from "../core";
import { rewind } from "../player/timeline";
import { autosave, startNewWork } from "./library";
import { forgetProgress, type Lesson, openMode, view } from "./modes";

const MOST_UNDOS = 500;
/** Keystrokes in one field, no further apart than this, are one edit. */
const TYPING_MS = 1500;

/** A link that leaves everything out. */
export const BLANK: Link = { ...readLink(""), stones: undefined };

/** Always valid: an edit that the core refuses never gets here. */
export const stoneDraft = signal(readLink("").stones as StoneDraft);
/** Always valid, likewise. */
export const tournamentDraft = signal<Draft>(presetDraft("three"));

/** Each lesson's game alone, as a link. It is small, so the history is made of these. */
export const gameLinks = {
  stones: computed(() => writeLink({ ...BLANK, stones: stoneDraft.value })),
  tournament: computed(() => writeLink({ ...BLANK, tournament: tournamentDraft.value })),
};

export const undos = signal<string[]>([]);
export const redos = signal<string[]>([]);
let typing: { field: Element | null; time: number } | undefined;

type Game = Partial<Pick<Link, "stones" | "tournament">>;
export const lessonOf = (game: Game): Lesson => (game.tournament ? "tournament" : "stones");

/** Shows a game, with no record of it. Returns the link of the one that it replaces, if they differ. */
export function showGame(game: Game): string | undefined {
  const lesson = lessonOf(game);
  const before = gameLinks[lesson].value;
  if (writeLink({ ...BLANK, stones: game.stones, tournament: game.tournament }) === before) return undefined;
  batch(() => {
    if (game.tournament) tournamentDraft.value = game.tournament;
    else if (game.stones) stoneDraft.value = game.stones;
    forgetProgress(lesson);
  });
  return before;
}

function save(lesson: Lesson): void {
  // An embedded page is part of someone else's.
  if (view.value !== "embed") autosave(lesson, gameLinks[lesson].value);
}

function remember(before: string): void {
  undos.value = [...undos.value.slice(1 - MOST_UNDOS), before];
  redos.value = [];
}

/** The user's own edit. */
export function changeGame(game: Game): void {
  const before = showGame(game);
  if (before === undefined) return;
  const field =
    document.activeElement instanceof HTMLInputElement && document.activeElement.type === "text"
      ? document.activeElement
      : null;
  const isSameEdit = field !== null && typing?.field === field && Date.now() - typing.time < TYPING_MS;
  if (!isSameEdit) remember(before);
  typing = { field, time: Date.now() };
  save(lessonOf(game));
}

/** A game from elsewhere. It can be undone, and is saved only once it is edited. */
export function visitGame(game: Game): void {
  const before = showGame(game);
  if (before === undefined) return;
  remember(before);
  typing = undefined;
  startNewWork(lessonOf(game));
}

/** Replaces the whole tournament, as a preset or an import does. */
export function openTournament(tournament: Draft): void {
  batch(() => {
    openMode("tournament");
    visitGame({ tournament });
    save("tournament");
    rewind();
  });
}

function travel(from: typeof undos, to: typeof undos): void {
  const link = from.value.at(-1);
  if (link === undefined) return;
  const game = readLink(link);
  batch(() => {
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, showGame(game) ?? link];
    openMode(lessonOf(game));
  });
  typing = undefined;
  save(lessonOf(game));
}

export const undo = (): void => travel(undos, redos);
export const redo = (): void => travel(redos, undos);

// The current tournament, solved.

import { computed, signal } from "@preact/signals";
import { type Edit, editTournament, type Gesture, type Player, TournamentGame } from "../core";
import { type Failure, whenValid } from "../core/attempt";
import { owned } from "../core/owned";
import { resultOf, task } from "../core/task";
import { notify } from "../shell/notices";
import { language } from "../state/preferences";
import { changeGame, tournamentDraft } from "../state/work";
import { editorWords } from "../words/editor";

/** In the fixed order, which is that of the core's arrays. */
export const PLAYERS = ["jiwoo", "kyunghee", "minho"] as const satisfies Player[];
export type Opponent = Exclude<Player, "jiwoo">;

export const game = owned(() => new TournamentGame(tournamentDraft.value, language.value));
// By way of text, so that an edit that keeps the names doesn't redraw everything that shows one.
const labelText = computed(() => JSON.stringify(game.value.labels()));
export const labels = computed((): ReturnType<TournamentGame["labels"]> => JSON.parse(labelText.value));
export const solving = task("solveTournament", () => [tournamentDraft.value] as const);
export const verdict = resultOf(solving);

/** The round in the log that the user is pointing at, counted from 0. */
export const pointedRound = signal<number | undefined>(undefined);

export type Pair = [Gesture, Gesture];
/** The matchup that the user is pointing at, in the matrix or the graph. */
export const pointedPair = signal<Pair | undefined>(undefined);

export function isPair(pair: Pair | undefined, first: Gesture, second: Gesture): boolean {
  return first !== second && pair?.includes(first) === true && pair.includes(second);
}

export function nameOf(gesture: Gesture): string {
  return labels.value[gesture]?.name ?? "";
}

export function edit(change: Edit, repair = false): Failure | undefined {
  return whenValid(
    () => editTournament(tournamentDraft.value, language.value, change, repair),
    ({ draft, replaced }) => {
      changeGame({ tournament: draft });
      if (replaced) notify({ news: () => editorWords().replaced(replaced) });
    },
  );
}

/** For an edit that has no field to show its failure beside. */
export function editOrNotify(change: Edit, repair = false): void {
  if (repair) notify(undefined);
  const failure = edit(change, repair);
  if (failure) notify({ failure, repair: () => editOrNotify(change, true) });
}

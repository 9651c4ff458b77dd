// Why a branch of a search goes no further, in words.

import type { Demand, End, Gesture } from "../core";
import { tournamentDraft } from "../state/work";
import { word } from "../words/cases";
import { people } from "../words/people";
import { endWords, searchWords } from "../words/search";
import { nameOf } from "./game";

const MOST_NAMED = 6;

function namesOf(gestures: Gesture[]): string {
  return gestures.slice(0, MOST_NAMED).map(nameOf).join(", ") + (gestures.length > MOST_NAMED ? ", …" : "");
}

export function demandText({ number, facing, wins }: Demand): string {
  return searchWords().demand(number, wins, people()[facing.player], nameOf(facing.gesture));
}

/** `rounds` are those of the pattern, where the end is a bottleneck. */
export function endText(end: End, rounds: Demand[] = []): string {
  const stuck = rounds.filter((round) => round.stuck);
  const [first] = stuck;
  const isOneNeed =
    first?.wins && stuck.every(({ wins, facing }) => wins && facing.gesture === first.facing.gesture);
  const context = {
    goal: tournamentDraft.value.wins,
    rounds: stuck.map(({ number }) => number),
    toBeat: isOneNeed ? nameOf(first.facing.gesture) : undefined,
    names: end.kind === "bottleneck" ? namesOf(end.gestures) : "",
  };
  return word(endWords()(context), end);
}

// The current stone game, solved.

import { computed, type ReadonlySignal } from "@preact/signals";
import { type StoneDraft, StoneGame, type StoneSummary, tidyStones } from "../core";
import { type Failure, whenValid } from "../core/attempt";
import { owned } from "../core/owned";
import { resultOf, type Task, task } from "../core/task";
import { changeGame, stoneDraft } from "../state/work";

export interface Solved extends StoneSummary {
  game: StoneGame;
}

/** The game that a task solves, once it has. */
export function solvedBy(solving: Task<BigUint64Array>): ReadonlySignal<Solved | undefined> {
  const solution = resultOf(solving);
  const game = owned(() => solution.value && new StoneGame(solution.value));
  return computed(() => game.value && { game: game.value, ...game.value.summary() });
}

export const solving = task("solveStones", () => [stoneDraft.value] as const);
export const solved = solvedBy(solving);

export function editStones(change: () => Partial<StoneDraft>): Failure | undefined {
  return whenValid(
    () => tidyStones({ ...stoneDraft.value, ...change() }),
    (stones) => changeGame({ stones }),
  );
}

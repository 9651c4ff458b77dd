// The current stone game, solved.

import { computed } from "@preact/signals";
import { type StoneDraft, StoneGame, type StoneSummary, tidyStones } from "../core";
import { type Failure, whenValid } from "../core/attempt";
import { owned } from "../core/owned";
import { resultOf, task } from "../core/task";
import { stoneDraft } from "../state/work";

export const solving = task("solveStones", () => [stoneDraft.value] as const);
const solution = resultOf(solving);
const game = owned(() => solution.value && new StoneGame(solution.value));

export interface Solved extends StoneSummary {
  game: StoneGame;
}

export const solved = computed(
  (): Solved | undefined => game.value && { game: game.value, ...game.value.summary() },
);

export function editStones(change: () => Partial<StoneDraft>): Failure | undefined {
  return whenValid(
    () => tidyStones({ ...stoneDraft.value, ...change() }),
    (draft) => {
      stoneDraft.value = draft;
    },
  );
}

// What the views of a task share.

import { storyOf, tableWords } from "../../../games/impartial/words/table";
import { rulesSentence } from "../../../games/stones/captions";
import { PLAYERS } from "../../../games/tournament/game";
import type { Gesture, PartMark, TaskView, TournamentView } from "../../../platform/core";
import { labelsOf } from "../../../words/cells";
import { people } from "../../../words/people";
import { statementOf } from "../../../words/problems";
import type { Names } from "../words/mistakes";
import { taskWords } from "../words/tasks";

export interface BoardProps<Board> {
  task: TaskView;
  board: Board;
  /** Without it, the task is only looked at. */
  answer?: (blank: number, value: number | undefined) => void;
  /** The blank that a replay has just changed. */
  lit?: number;
}

export const MARKS: Record<PartMark, string> = { right: "✓", wrong: "✗", blank: "" };

export function tournamentIn({ game }: TaskView): TournamentView | undefined {
  return game.kind === "tournament" ? game.value : undefined;
}

export function namesOf(task: TaskView): Names {
  const tournament = tournamentIn(task);
  return {
    player: (player) => tournament?.players[PLAYERS.indexOf(player)] || people()[player],
    gesture: (gesture: Gesture) => tournament?.labels[gesture]?.name ?? "",
    labels: labelsOf(task.labels),
  };
}

/** As in `14 stones`. */
export function positionIn({ game }: TaskView, position: string): string {
  return taskWords().position(position, game.kind === "stones");
}

export function rulesOf(task: TaskView): string {
  const { game, statement } = task;
  if (statement) return statementOf(statement).task;
  if (game.kind === "stones") return rulesSentence(game.value);
  if (game.kind === "game")
    return [...new Set([storyOf(game.value), tableWords().ending(game.value.stuckWins)])].join(" ");
  return taskWords().tournamentRules(PLAYERS.map(namesOf(task).player), game.value.wins);
}

/** Rules that the teacher wrote are shown as written, since their story may leave something out. */
export function ruleLinesOf({ game, statement }: TaskView): string[] {
  if (game.kind !== "game" || game.value.preset || statement) return [];
  const { names, moves, stuckWins } = game.value;
  return [`position ${names.join(", ")}`, ...moves, `stuck ${stuckWins ? "wins" : "loses"}`];
}

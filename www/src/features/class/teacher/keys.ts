// A task's answer in one line, for the editor and the printed key.

import { letterOf } from "../../../games/tournament/game";
import type { Gesture, MoveTo, Round, TaskView } from "../../../platform/core";
import { people } from "../../../words/people";
import { namesOf, rulesOf } from "../tasks/task";
import { explanationText } from "../words/mistakes";
import { resultWords } from "../words/results";
import { placeText, taskWords } from "../words/tasks";

/** A larger table on paper asks for its cells alone. */
export const MOST_WITH_MOVES = 40;
const WIDE_SPACE = "\u2002";

/** A sum is written tightly, so that it reads as one move among several. */
const briefly = (moves: MoveTo[]): string =>
  moves.map(({ take, to }) => take ?? to.split("|").map(placeText).join("|")).join(", ");

function movesText(moves: MoveTo[]): string {
  if (!moves[0]) return taskWords().noMove;
  return resultWords()[moves[0].take ? "take" : "moveTo"](briefly(moves));
}

export function keyText(
  task: TaskView,
  gesture: (gesture: Gesture) => string = namesOf(task).gesture,
): string {
  const [say, words, names, { key, board }] = [resultWords(), taskWords(), namesOf(task), task];
  const round = ({ winner, loser, tie }: Round): string =>
    `${names.player(winner.player)} ${gesture(winner.gesture)}${tie ? "=" : ">"}${gesture(loser.gesture)}`;
  switch (key?.kind) {
    case "table": {
      if (board.kind !== "table") return "";
      if (board.value.largestValue !== undefined) return key.values.join(WIDE_SPACE);
      const losses = board.value.positions
        .slice(board.value.given)
        .filter((_, cell) => key.values[cell] === 0);
      return `${names.labels.lose}: ${losses.map(placeText).join(", ") || say.noCell}`;
    }
    case "move": {
      const opening = board.kind === "play" && board.value.opening;
      return opening
        ? `${say.afterOpening(movesText([opening]))} ${movesText(key.winning)}`
        : movesText(key.winning);
    }
    case "period":
      return `${words.period} ${key.period}, ${words.preperiod.toLowerCase()} ${key.preperiod}`;
    case "trace":
      return key.rounds.map(round).join(", ");
    case "plan":
      return key.throws?.map(gesture).join(", ") ?? words.impossible;
    default:
      return say.byHand;
  }
}

/** Paper has letters for gestures, and asks for moves and reasons too. */
export function paperKeyText(task: TaskView, withMoves: boolean): string {
  const { key, board } = task;
  if (key?.kind === "move") return movesText(key.winning);
  if (key?.kind !== "table" || board.kind !== "table") return keyText(task, letterOf);
  return [
    keyText(task),
    withMoves && cellMovesText([task]),
    board.value.largestValue === undefined && `${resultWords().keyWinner}: ${people()[key.winner]}`,
    explanationText(key.reason, namesOf(task)),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** Tables that differ only in where they end have the same moves in a cell, which a key then lists once. */
export function shareMoves(variants: TaskView[]): boolean {
  return new Set(variants.map(rulesOf)).size === 1;
}

/** The winning moves in every cell of these tables that asks for one. */
export function cellMovesText(tables: TaskView[]): string {
  const cells = new Map<string, string>();
  for (const { key, board } of tables) {
    if (key?.kind !== "table" || board.kind !== "table" || key.moves.length > MOST_WITH_MOVES) continue;
    for (const [cell, position] of board.value.positions.slice(board.value.given).entries()) {
      const winning = key.moves[cell] ?? [];
      if (winning.length > 0) cells.set(position, briefly(winning));
    }
  }
  const listed = [...cells]
    .sort(([first], [second]) => first.localeCompare(second, "en", { numeric: true }))
    .map(([position, moves]) => `[${position}]\u00a0${moves}`);
  return listed.length > 0 ? `${resultWords().winningMoves}: ${listed.join(WIDE_SPACE)}` : "";
}

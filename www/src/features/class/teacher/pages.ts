// Which tasks go on which page. A browser would break the pages itself, but then leave them part empty.

import type { TaskView } from "../../../platform/core";
import { gridOf } from "../tasks/Cells";
import { ruleLinesOf, rulesOf, tournamentIn } from "../tasks/task";
import { MOST_WITH_MOVES } from "./keys";

export const CELLS_ACROSS = 16;
export const ROUNDS_ACROSS = 7;

/** All in millimetres, from paper.css. The page is Letter, less its margins and heading. */
const PAGE = 242;
const LINE = 4.8;
/** A task's title, its question for a reason, and one line to answer on. */
const FRAME = 26;
const CELL = 11;
const CELL_WITH_MOVE = 18;
const ROUND = 24;
const PROGRAM = 80;
/** Of a line, where a Korean letter counts twice. */
const LETTERS = 100;

function linesOf(text: string): number {
  const width = (line: string): number => line.length + (line.match(/[\uac00-\ud7a3]/g)?.length ?? 0);
  return text.split("\n").reduce((sum, line) => sum + Math.ceil(width(line) / LETTERS), 0);
}

function boardHeight(task: TaskView): number {
  const [{ kind, value: board }, { labels = [], mostRounds = 1 } = {}] = [task.board, tournamentIn(task)];
  // The sequences go under a wide matrix.
  const givens = (Math.max(labels.length, 3) + (labels.length + mostRounds > 16 ? 6 : 2)) * 5.4;
  switch (kind) {
    case "table": {
      const { positions, given } = board;
      const rows = Math.ceil(positions.length / (gridOf(positions)?.columns ?? CELLS_ACROSS));
      return 5 * LINE + rows * (positions.length - given <= MOST_WITH_MOVES ? CELL_WITH_MOVE : CELL);
    }
    case "move":
    case "play":
      return 2 * LINE;
    case "period":
      return 3 * LINE + 2 * CELL;
    case "trace":
      return givens + LINE + ROUND * Math.ceil(mostRounds / ROUNDS_ACROSS);
    case "plan":
      return givens + 2 * LINE;
    case "program":
      return PROGRAM;
  }
}

export function pagesOf(tasks: TaskView[]): TaskView[][] {
  const pages: TaskView[][] = [];
  let room = 0;
  for (const task of tasks) {
    const height =
      FRAME +
      LINE * (linesOf(rulesOf(task)) + linesOf(task.note) + ruleLinesOf(task).length) +
      boardHeight(task);
    if (height > room) {
      pages.push([]);
      room = PAGE;
    }
    pages.at(-1)?.push(task);
    room -= height;
  }
  return pages;
}

// One task on a sheet. Its lines for a reason take whatever room the page has left.

import type { JSX } from "preact";
import { letterOf } from "../../../games/tournament/game";
import type { TableBoard, TaskView } from "../../../platform/core";
import { range } from "../../../ui/helpers";
import { gridOf } from "../tasks/Cells";
import { tableQuestion } from "../tasks/DuelTasks";
import { Rules } from "../tasks/TaskCard";
import { Givens } from "../tasks/TournamentTasks";
import { namesOf, positionIn, tournamentIn } from "../tasks/task";
import { resultWords } from "../words/results";
import { studentWords } from "../words/student";
import { kindWords, taskWords } from "../words/tasks";
import { MOST_WITH_MOVES } from "./keys";
import { CELLS_ACROSS, ROUNDS_ACROSS } from "./pages";

/** More than any page has room for. */
const LINES = 34;

export function PaperTask({ task, isRepeated }: { task: TaskView; isRepeated: boolean }): JSX.Element {
  const { body, reason } = partsOf(task);
  return (
    <section>
      <h2>
        {task.number}. {kindWords()[task.kind]} <small>({studentWords().points(task.points)})</small>
      </h2>
      <Rules task={task} isRepeated={isRepeated} />
      {isRepeated && <p>{resultWords().sameGame}</p>}
      {body}
      <p>{reason}</p>
      <div class="ruled">
        {range(0, LINES).map((line) => (
          <hr key={line} />
        ))}
      </div>
    </section>
  );
}

function partsOf(task: TaskView): { body: JSX.Element; reason: string } {
  const [say, words, { kind, value: board }] = [resultWords(), taskWords(), task.board];
  const asking = (question: string, ...blanks: string[]): JSX.Element => (
    <p class="asking">
      {question}{" "}
      {blanks.map((blank) => (
        <span key={blank} class="sheet-blank">
          {blank}
        </span>
      ))}
    </p>
  );
  switch (kind) {
    case "table": {
      const last = board.positions.at(-1) ?? "";
      const hasMoves = board.positions.length - board.given <= MOST_WITH_MOVES;
      const body = (
        <>
          <p>
            {tableQuestion(task, board)} {hasMoves && say.withMoves}
          </p>
          <PaperCells task={task} board={board} hasMoves={hasMoves} />
          {board.largestValue === undefined && asking(words.reading(positionIn(task, last)), "")}
        </>
      );
      return { body, reason: say.whyCell(last) };
    }
    case "move":
      return { body: asking(words.whichMove(positionIn(task, board.position)), ""), reason: say.whyMove };
    case "play":
      return {
        body: asking(say.firstMove(positionIn(task, board.position)), say.yourMove),
        reason: say.strategy,
      };
    case "period": {
      const positions = range(0, 2 * CELLS_ACROSS).map(String);
      const body = (
        <>
          {asking(words.findPeriod, `${words.period}:`, `${words.preperiod}:`)}
          <PaperCells task={task} board={{ positions, values: [], given: 0 }} hasMoves={false} />
        </>
      );
      return { body, reason: say.whyPeriod };
    }
    case "trace":
      return {
        body: (
          <>
            <Givens task={task} order={board.order} faceOf={letterOf} />
            <p>{words.trace}</p>
            <PaperRounds rounds={tournamentIn(task)?.mostRounds ?? 1} />
          </>
        ),
        reason: say.whyRound,
      };
    case "plan":
      return {
        body: (
          <>
            <Givens task={task} faceOf={letterOf} />
            {asking(words.findPlan(namesOf(task).player("jiwoo")), say.herThrows)}
          </>
        ),
        reason: say.whyPlan,
      };
    case "program":
      return { body: <span />, reason: "" };
  }
}

type CellsProps = {
  task: TaskView;
  board: Pick<TableBoard, "positions" | "values" | "given"> & Partial<TableBoard>;
  hasMoves: boolean;
};

function PaperCells({
  task,
  board: { positions, values, given, largestValue },
  hasMoves,
}: CellsProps): JSX.Element {
  const [grid, { labels }] = [gridOf(positions), namesOf(task)];
  const rows = Math.ceil(positions.length / CELLS_ACROSS);
  const textOf = (value: number | undefined): string =>
    value === undefined ? "" : largestValue === undefined ? labels[value ? "win" : "lose"] : String(value);
  return (
    <div class="paper-cells" style={{ "--columns": grid?.columns ?? Math.ceil(positions.length / rows) }}>
      {positions.map((position, cell) => (
        <div key={position} style={{ gridArea: grid?.places[cell] }}>
          <small>{position}</small>
          <b>{textOf(values[cell])}</b>
          {hasMoves && cell >= given && <i>{resultWords().moveRow}</i>}
        </div>
      ))}
    </div>
  );
}

function PaperRounds({ rounds }: { rounds: number }): JSX.Element {
  const [say, words] = [resultWords(), taskWords()];
  const across = Math.min(rounds, ROUNDS_ACROSS);
  return (
    <div class="paper-cells" style={{ "--columns": across }}>
      {range(1, rounds + 1).map((round) => (
        <div key={round}>
          <small>{words.round(round)}</small>
          <i class="tall">{say.whoWhat}</i>
          <i>{words.winner}</i>
        </div>
      ))}
    </div>
  );
}

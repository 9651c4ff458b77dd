import type { ComponentChildren, JSX } from "preact";
import { tableTask } from "../../games/stones/captions";
import { letterOf, PLAYERS } from "../../games/tournament/game";
import type { Draft, Throw, Worksheet } from "../../platform/core";
import { range } from "../../ui/helpers";
import { people } from "../../words/people";
import { homeworkWords } from "./words";

export const PARTS = ["table", "trace", "puzzle"] as const;
export type Part = (typeof PARTS)[number];

/** K is 3 on every sheet, so no tournament is longer. */
const MOST_ROUNDS = 7;

interface Props {
  sheet: Worksheet;
  label: string;
  parts: readonly Part[];
  /** Fills in the answers. */
  isKey: boolean;
}

/** One student's page. */
export function Sheet({
  sheet: { stones, canTakeOne, table, trace, puzzle },
  label,
  parts,
  isKey,
}: Props): JSX.Element {
  const say = homeworkWords();
  const key = (text: string | undefined): string => (isKey && text) || "";
  const inOrder = (round: { winner: Throw; loser: Throw }): Throw[] =>
    [round.winner, round.loser].sort((a, b) => PLAYERS.indexOf(a.player) - PLAYERS.indexOf(b.player));
  const rounds = range(0, MOST_ROUNDS).map((index) => trace.rounds[index]);
  const tasks: Record<Part, ComponentChildren> = {
    table: (
      <>
        <p>{tableTask({ draft: stones, canTakeOne })}</p>
        <Grid
          rows={[
            ["n", ...table.map((_, pile) => pile)],
            ["dp", ...table.map((outcome) => key(outcome === "win" ? "SK" : "CY"))],
          ]}
        />
      </>
    ),
    trace: (
      <>
        <p>{say.trace(trace.plan.map(letterOf).join(", "))}</p>
        <Game draft={trace.draft} />
        <Grid
          rows={[
            [say.round, ...rounds.map((_, index) => index + 1)],
            [
              say.players,
              ...rounds.map((round) =>
                key(
                  round &&
                    inOrder(round)
                      .map(({ player, gesture }) => `${people()[player]} ${letterOf(gesture)}`)
                      .join("\n"),
                ),
              ),
            ],
            [say.winner, ...rounds.map((round) => key(round && people()[round.winner.player]))],
          ]}
        />
      </>
    ),
    puzzle: (
      <>
        <p>{say.puzzle}</p>
        <Game draft={puzzle.draft} />
        <p class="sheet-line">
          {say.herPlan} <b>{key(puzzle.plan.map(letterOf).join(", "))}</b>
        </p>
      </>
    ),
  };
  return (
    <article class="sheet">
      <p class="sheet-head">
        <b>winlose · {say.sides[isKey ? "key" : "sheets"]}</b>
        <span>{label}</span>
        {!isKey && <span class="sheet-line">{say.name}</span>}
      </p>
      {parts.map((part, index) => (
        <section key={part}>
          <h2>
            {index + 1}. {say.parts[part]}
          </h2>
          {part !== "table" && !(part === "puzzle" && parts.includes("trace")) && <p>{say.rules}</p>}
          {tasks[part]}
        </section>
      ))}
    </article>
  );
}

function Game({ draft }: { draft: Draft }): JSX.Element {
  const sequences = (["kyunghee", "minho"] as const).map((player) => [
    people()[player],
    ...draft[player].slice(0, MOST_ROUNDS).map(letterOf),
  ]);
  return (
    <div class="sheet-game">
      <Grid
        rows={[
          ["·", ...draft.matrix.map((_, column) => letterOf(column))],
          ...draft.matrix.map((row, index) => [letterOf(index), ...row]),
        ]}
      />
      <div>
        <Grid rows={[["#", ...range(1, MOST_ROUNDS + 1)], ...sequences]} />
        <p>{homeworkWords().cells}</p>
      </div>
    </div>
  );
}

/** The first row and the first column are headings. */
function Grid({ rows }: { rows: (string | number)[][] }): JSX.Element {
  return (
    <table>
      <tbody>
        {rows.map((cells, row) => (
          <tr key={row}>
            {cells.map((cell, column) =>
              row * column === 0 ? <th key={column}>{cell}</th> : <td key={column}>{cell}</td>,
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

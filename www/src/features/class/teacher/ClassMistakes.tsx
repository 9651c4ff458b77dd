// What the class got wrong. It has no names, and is sized to be projected.

import type { JSX } from "preact";
import type { MarksColumn } from "../../../platform/core";
import { resultOf } from "../../../platform/store";
import { Button } from "../../../ui/Button";
import { classes } from "../../../ui/helpers";
import { Pending } from "../../../ui/Pending";
import { Toned } from "../../../ui/player/Caption";
import { gridOf } from "../tasks/Cells";
import { beliefText } from "../words/mistakes";
import { resultWords } from "../words/results";
import { kindWords, taskWords } from "../words/tasks";
import { type PageOf, useTeacher } from "./editing";

export function ClassMistakes({ page }: { page: PageOf<"class"> }): JSX.Element {
  const [say, act, marks] = [resultWords(), useTeacher(), resultOf(page.marks)];
  if (!marks) return <Pending task={page.marks} />;
  const { rows, columns, misunderstandings } = marks;
  if (rows.length === 0) return <p class="card">{say.noHandIns}</p>;
  return (
    <div class="class-mistakes">
      <section class="card beliefs">
        {misunderstandings.length === 0 && <p>{say.noBeliefs}</p>}
        {misunderstandings.map(({ what, students, scene }, index) => (
          <div
            key={index}
            class="belief"
            data-testid="misunderstanding"
            style={{ "--share": students / rows.length }}
          >
            <p>
              <b>{say.share(students, rows.length)}</b> <Toned text={beliefText(what)} />
            </p>
            {scene && <Button onClick={() => act({ address: scene })}>{say.showScene}</Button>}
          </div>
        ))}
        <p class="hint">{say.noNames}</p>
      </section>
      <section class="card heats">
        <h2>
          {say.heat} <span class="hint">{say.heatLegend}</span>
        </h2>
        {columns.map(
          (column, task) =>
            column.heat.length > 0 && <HeatMap key={task} column={column} number={task + 1} />,
        )}
      </section>
    </div>
  );
}

function partName({ kind, positions, heat, asksWinner }: MarksColumn, part: number): string {
  const [say, words] = [resultWords(), taskWords()];
  if (kind === "trace") return words.round(part + 1);
  if (kind === "period") return part === 0 ? words.period : words.preperiod;
  if (kind !== "table") return say.whole;
  return asksWinner && part === heat.length - 1 ? say.whoWins : (positions?.[part] ?? `#${part + 1}`);
}

function HeatMap({ column, number }: { column: MarksColumn; number: number }): JSX.Element {
  const say = resultWords();
  const grid = column.positions?.length ? gridOf(column.positions) : undefined;
  return (
    <figure class={classes(column.heat.length > 4 && "long")}>
      <figcaption>
        {number}. {kindWords()[column.kind]}
      </figcaption>
      <div class={classes("heat", grid && "as-grid")} style={{ "--columns": grid?.columns }}>
        {column.heat.map(({ right, wrong, blank }, part) => {
          const [name, all] = [partName(column, part), right + wrong + blank];
          const told = say.heatCell(name, wrong, blank, all);
          return (
            <div
              key={part}
              role="img"
              aria-label={told}
              title={told}
              class={classes(wrong > right + blank && "hot")}
              style={{
                "--heat": wrong / all,
                gridArea: grid && (grid.places[part] ?? `${grid.rows + 1} / 1 / auto / -1`),
              }}
            >
              <small>{name}</small>
              <b>{wrong}</b>
              {blank > 0 && <small>{say.leftEmpty(blank)}</small>}
            </div>
          );
        })}
      </div>
    </figure>
  );
}

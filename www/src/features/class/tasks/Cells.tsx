// A table to fill: choose a cell, or let it go on to the next, and press its value.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Outcome, PartMark } from "../../../platform/core";
import { Button } from "../../../ui/Button";
import { classes, range } from "../../../ui/helpers";
import { IconButton } from "../../../ui/Icon";
import { placeText, taskWords } from "../words/tasks";
import { MARKS } from "./task";

interface Props {
  positions: string[];
  values: (number | undefined)[];
  /** So many are filled in already. */
  given?: number;
  /** Of those that are not given. */
  marks?: PartMark[];
  labels: Record<Outcome, string>;
  /** For Grundy values. */
  largest?: number;
  lit?: number;
  fill?: (cell: number, value: number | undefined) => void;
}

/** Positions of two numbers have a row for the first and a column for the second. */
export function gridOf(positions: string[]): { rows: number; columns: number; places: string[] } | undefined {
  const pairs = positions.map((position) => position.split(",").map(Number));
  if (pairs.some((pair) => pair.length !== 2)) return undefined;
  const [rows = [], columns = []] = [0, 1].map((side) =>
    [...new Set(pairs.map((pair) => pair[side] ?? 0))].sort((a, b) => a - b),
  );
  const places = pairs.map(
    ([row = 0, column = 0]) => `${rows.indexOf(row) + 1} / ${columns.indexOf(column) + 1}`,
  );
  return { rows: rows.length, columns: columns.length, places };
}

export function Cells({
  positions,
  values,
  given = 0,
  marks,
  labels,
  largest,
  lit,
  fill,
}: Props): JSX.Element {
  const say = taskWords();
  const [chosen, choose] = useState(() => Math.max(given, values.indexOf(undefined)));
  const grid = gridOf(positions);
  const textOf = (value: number): string =>
    largest === undefined ? labels[value ? "win" : "lose"] : String(value);
  const toneOf = (value: number | undefined): string | undefined =>
    value === undefined ? undefined : value ? "win" : "lose";
  const put = (value: number): void => {
    fill?.(chosen, value);
    const next = values.indexOf(undefined, chosen + 1);
    choose(next >= 0 ? next : chosen);
  };
  const current = fill ? chosen : lit;
  return (
    <div class="fill">
      <div class={classes("fill-cells", grid && "as-grid")} style={{ "--columns": grid?.columns }}>
        {positions.map((position, cell) => {
          const [value, mark] = [values[cell], marks?.[cell - given]];
          return (
            <button
              key={position}
              type="button"
              class={classes(
                "fill-cell",
                toneOf(value),
                cell < given && "given",
                cell === current && "lit",
                mark,
              )}
              style={{ gridArea: grid?.places[cell] }}
              aria-label={`${say.cell(position, value === undefined ? say.empty : textOf(value))} ${mark ? MARKS[mark] : ""}`.trim()}
              aria-current={cell === current}
              aria-disabled={!fill || cell < given}
              ref={(element) =>
                void (
                  cell === current &&
                  cell > given &&
                  element?.scrollIntoView({ block: "nearest", inline: "nearest" })
                )
              }
              onClick={() => cell >= given && choose(cell)}
            >
              <small>{position}</small>
              <b>{value === undefined ? "" : textOf(value)}</b>
              {mark === "wrong" && <i>{MARKS.wrong}</i>}
            </button>
          );
        })}
      </div>
      {fill && (
        <div class="fill-values">
          <span>{placeText(positions[chosen] ?? "")} =</span>
          {(largest === undefined ? [1, 0] : range(0, largest + 1)).map((value) => (
            <Button key={value} class={toneOf(value)} repeats onClick={() => put(value)}>
              {textOf(value)}
            </Button>
          ))}
          <IconButton icon="erase" label={say.erase} onClick={() => fill(chosen, undefined)} />
        </div>
      )}
    </div>
  );
}

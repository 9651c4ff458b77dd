import type { JSX } from "preact";
import type { Outcome, TwoTables } from "../core";
import { DpTable } from "../stones/DpTable";
import { debugWords } from "../words/debug";

/** The right table above a wrong one, up to the cell `last`. */
export function TwoRows({
  tables: { right, wrong },
  last,
  current,
}: {
  tables: TwoTables;
  last: number;
  current?: number;
}): JSX.Element {
  const say = debugWords();
  const values = (row: Outcome[]) => (from: number, to: number) =>
    row.slice(from, Math.min(to, last + 1)).map((outcome) => Number(outcome === "win"));
  return (
    <>
      <p class="pairing">
        <span>▲ {say.right}</span>
        <span>▼ {say.wrong}</span>
      </p>
      <DpTable
        cells={right.length}
        filled={last + 1}
        values={values(right)}
        under={values(wrong)}
        current={current}
      />
    </>
  );
}

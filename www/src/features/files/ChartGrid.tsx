import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ChartPicture, GridLine, PictureLine } from "../../platform/core";
import { classes } from "../../ui/helpers";
import { matchupWords } from "../../words/matchups";
import { reviewWords } from "./reviewWords";

/** By the judge's numbers. */
const OUTCOMES = ["lose", "tie", "win"];

interface Props {
  picture: ChartPicture;
  /** The lines of the text that have an error. */
  faulty: number[];
  onLine: (line: GridLine, isKept: boolean) => void;
}

/** The user's own cells, each coloured by what it was taken to mean. */
export function ChartGrid({
  picture: { rows, columns, cells, reading },
  faulty,
  onLine,
}: Props): JSX.Element {
  const say = reviewWords();
  const pane = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const suspect = pane.current?.querySelector(".unread") ?? pane.current?.querySelector(".faulty");
    suspect?.scrollIntoView({ block: "center", inline: "center" });
  }, [faulty[0], reading.oddPair?.join()]);
  const head = ({ number, title, isKept }: PictureLine, isRow: boolean): JSX.Element => (
    <th key={number} scope={isRow ? "row" : "col"}>
      <button
        type="button"
        aria-label={(isRow ? say.row : say.column)(title)}
        aria-pressed={isKept}
        title={title}
        onClick={() => onLine(isRow ? { row: number } : { column: number }, !isKept)}
      >
        <span>{title}</span>
      </button>
    </th>
  );
  const cell = (row: PictureLine, column: PictureLine, text: string, outcome?: number): JSX.Element => {
    const [own, other] = reading.columnsWin ? [column, row] : [row, column];
    const look = row.isKept && column.isKept ? (OUTCOMES[outcome ?? -1] ?? "unread") : "left-out";
    return (
      <td key={column.number} title={matchupWords()[outcome ?? -1]?.(own.title, other.title)}>
        <span class={classes("matchup", look)}>{text}</span>
      </td>
    );
  };
  return (
    <div class="chart-grid" ref={pane}>
      <table aria-label={say.grid}>
        <thead>
          <tr>
            <td />
            {columns.map((column) => head(column, false))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, down) => (
            <tr key={row.number} class={faulty.includes(row.number) ? "faulty" : undefined}>
              {head(row, true)}
              {columns.map((column, across) => {
                const { text = "", outcome } = cells[down]?.[across] ?? {};
                return cell(row, column, text, outcome);
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

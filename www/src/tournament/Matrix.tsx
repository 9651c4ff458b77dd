import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Gesture } from "../core";
import { tournamentDraft } from "../state/work";
import { clamp, classes, range } from "../ui/helpers";
import { useGridFocus } from "../ui/useGridFocus";
import { useSize } from "../ui/useSize";
import { editorWords } from "../words/editor";
import { captionOf, GestureMark } from "./GestureMark";
import { nameOf, pointedPair } from "./game";

/** By the judge's numbers. */
export const CELL_CLASSES = ["lose", "tie", "win"];

/** Small enough for 15 gestures to fit, and large enough to touch. */
const SMALLEST_CELL = 24;
const LARGEST_CELL = 76;
const NAME_WIDTH = 76;
/** Up to this many gestures every cell exists. Past it, only those in view do. */
const ALL_RENDERED = 16;

interface Props {
  /** The cell that decides the round on stage. */
  lit: [Gesture, Gesture] | undefined;
  isFlip?: (first: Gesture, second: Gesture) => boolean;
  /** `otherTool`: Shift was held. */
  onPair: (row: Gesture, column: Gesture, otherTool: boolean) => void;
  onGesture: (gesture: Gesture) => void;
}

export function Matrix({ lit, isFlip, onPair, onGesture }: Props): JSX.Element {
  const say = editorWords();
  const { matrix } = tournamentDraft.value;
  const size = matrix.length;
  const pane = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(pane);
  const [scroll, setScroll] = useState({ left: 0, top: 0 });
  const focus = useGridFocus(pane, size * size, size);

  // Names give way to bare marks when that lets the whole matrix fit.
  const hasNames = range(0, size).some(captionOf);
  const fit = (names: number): number => Math.floor(Math.min(width - names, height) / (size + 1));
  const names =
    hasNames && (fit(NAME_WIDTH) >= SMALLEST_CELL + 4 || fit(0) < SMALLEST_CELL - 4) ? NAME_WIDTH : 0;
  const cell = clamp(fit(names), SMALLEST_CELL, LARGEST_CELL);

  const [targetRow, targetColumn] =
    focus.sought === undefined ? (lit ?? []) : [Math.floor(focus.sought / size), focus.sought % size];
  useLayoutEffect(() => {
    const element = pane.current;
    if (!element || targetRow === undefined || targetColumn === undefined) return;
    const reveal = (from: number, index: number, view: number): number =>
      clamp(from, (index + 2) * cell - view, index * cell);
    element.scrollTo(
      reveal(element.scrollLeft, targetColumn, width - names),
      reveal(element.scrollTop, targetRow, height),
    );
  }, [targetRow, targetColumn, cell, width, height, names]);

  const inView = (from: number, view: number): Gesture[] =>
    size <= ALL_RENDERED
      ? range(0, size)
      : range(
          clamp(Math.floor(from / cell) - 2, 0, size - 1),
          Math.min(size, Math.ceil((from + view) / cell) + 1),
        );
  const [rows, columns] = [inView(scroll.top, height), inView(scroll.left, width)];
  const [firstRow = 0, firstColumn = 0] = [rows[0], columns[0]];
  const isRendered = rows.includes(Math.floor(focus.cell / size)) && columns.includes(focus.cell % size);
  const tabStop = isRendered ? focus.cell : firstRow * size + firstColumn;

  const pointed = pointedPair.value;
  const point = (pair?: [Gesture, Gesture]): void => {
    pointedPair.value = pair;
  };
  const matchup = (row: Gesture, column: Gesture): JSX.Element => {
    const value = matrix[row]?.[column] ?? 1;
    const sentence = say.matchup[value]?.(nameOf(row), nameOf(column));
    return (
      <td key={column}>
        <button
          type="button"
          class={classes(
            "matchup",
            CELL_CLASSES[value],
            row === column && "diagonal",
            lit?.[0] === row && lit[1] === column && "lit",
            pointed?.[0] === row && pointed[1] === column && "pointed",
            isFlip?.(row, column) && "flip",
          )}
          data-testid={`matchup-${row + 1}-${column + 1}`}
          data-value={value}
          data-cell={row * size + column}
          tabIndex={row * size + column === tabStop ? 0 : -1}
          aria-label={`${value}: ${sentence}${isFlip?.(row, column) ? `, ${say.changesAnswer}` : ""}`}
          onPointerEnter={() => point([row, column])}
          onFocus={() => point([row, column])}
          aria-disabled={row === column}
          title={sentence}
          onClick={(event) => row !== column && onPair(row, column, event.shiftKey)}
        >
          {value}
        </button>
      </td>
    );
  };

  return (
    <div
      class="matrix"
      ref={pane}
      onScroll={({ currentTarget }) =>
        setScroll({ left: currentTarget.scrollLeft, top: currentTarget.scrollTop })
      }
    >
      <table
        aria-label={say.matchups}
        style={{
          "--cell": `${cell}px`,
          "--names": `${names}px`,
          "--skipped-rows": firstRow,
          "--skipped-columns": firstColumn,
          "--size": size,
        }}
        onKeyDown={focus.onKeyDown}
        onFocusIn={focus.onFocusIn}
        onFocusOut={() => point()}
        onPointerLeave={() => point()}
      >
        <thead>
          <tr>
            <td />
            {columns.map((column) => (
              <th
                key={column}
                scope="col"
                class={lit?.[1] === column ? "lit" : undefined}
                title={nameOf(column)}
              >
                <GestureMark gesture={column} />
                <span class="unseen">{nameOf(column)}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row}>
              <th scope="row" class={lit?.[0] === row ? "lit" : undefined}>
                <button
                  type="button"
                  aria-label={say.editGesture(nameOf(row))}
                  title={say.editGesture(nameOf(row))}
                  onClick={() => onGesture(row)}
                >
                  {names > 0 && <span class="matrix-name">{captionOf(row)}</span>}
                  <GestureMark gesture={row} />
                </button>
              </th>
              {columns.map((column) => matchup(row, column))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

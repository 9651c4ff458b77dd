import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Gesture } from "../../platform/core";
import { clamp, classes, range } from "../../ui/helpers";
import { cellOf, useGridFocus } from "../../ui/useGridFocus";
import { useKeyShift } from "../../ui/useKeyShift";
import { useRested } from "../../ui/useRested";
import { type Span, useScroll } from "../../ui/useScroll";
import { useSize } from "../../ui/useSize";
import { GestureMark } from "./GestureMark";
import { type Highlights, type Pair, useTournament } from "./game";
import { MatrixRow } from "./MatrixRow";
import { shortCell } from "./numbers";
import { editorWords } from "./words/editor";

/** Small enough for 15 gestures to fit, and large enough to touch. */
const SMALLEST_CELL = 24;
const SMALLEST_NUMBER = 28;
const LARGEST_CELL = 130;
/** Up to this many gestures every cell exists. Past it, only those in view do. */
export const ALL_RENDERED = 16;

interface Props extends Highlights {
  /** The cell to keep in view. */
  follow: Pair | undefined;
  onGesture: (gesture: Gesture) => void;
}

export function Matrix({ lit, isFlip, isEvidence, follow, onGesture }: Props): JSX.Element {
  const [say, game] = [editorWords(), useTournament()];
  const { matrix, chart } = game.view.value;
  const size = matrix.length;
  const pane = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(pane);
  const focus = useGridFocus(pane, size * size, size);

  // Names give way to bare marks when that lets the whole matrix fit.
  const fit = (names: number): number => Math.floor(Math.min(width - names, height) / (size + 1));
  const wanted = Math.round(clamp(0.2 * width, 72, 140));
  const cellBeside = (names: number): number =>
    clamp(fit(names), chart ? SMALLEST_NUMBER : SMALLEST_CELL, LARGEST_CELL);
  const hasRoom =
    fit(wanted) >= SMALLEST_CELL + 4 ||
    wanted + (size + 1) * cellBeside(0) <= width ||
    (fit(0) < SMALLEST_CELL - 4 && width > 3 * wanted);
  const names = game.hasCaptions.value && hasRoom ? wanted : 0;
  const cell = cellBeside(names);

  const pairAt = (index: number): Pair => [Math.floor(index / size), index % size];
  // A large matrix would only flicker if it chased every round of a scrub.
  const rested = useRested(follow);
  const sought = focus.sought === undefined ? undefined : pairAt(focus.sought);
  // The headers cover a cell's width of the view.
  const span = (pair: Pair | undefined, axis: 0 | 1): Span | undefined =>
    pair && [pair[axis] * cell, (pair[axis] + 2) * cell];
  const down = useScroll(pane, "scrollTop", (size + 1) * cell, height, span(rested, 0), span(sought, 0));
  const across = useScroll(
    pane,
    "scrollLeft",
    (size + 1) * cell,
    width - names,
    span(rested, 1),
    span(sought, 1),
  );

  const inView = (from: number, view: number): [Gesture, Gesture] => {
    if (size <= ALL_RENDERED) return [0, size];
    const first = clamp(Math.floor(from / cell) - 1, 0, size - 1);
    return [first, clamp(first + Math.ceil(view / cell) + 2, 0, size)];
  };
  const [[firstRow, endRow], [firstColumn, endColumn]] = [
    inView(down.offset, height),
    inView(across.offset, width - names),
  ];
  const [rows, columns] = [range(firstRow, endRow), range(firstColumn, endColumn)];
  const [rowShift, columnShift] = [useKeyShift(firstRow, endRow), useKeyShift(firstColumn, endColumn)];
  const focused = pairAt(focus.cell);
  const tabStop: Pair =
    rows.includes(focused[0]) && columns.includes(focused[1]) ? focused : [firstRow, firstColumn];

  const pairOf = (event: Event): Pair | undefined => {
    const index = cellOf(event);
    return index === undefined ? undefined : pairAt(index);
  };
  const point = (pair?: Pair): void => {
    if (String(pair) === String(game.pointedPair.peek())) return;
    game.mark();
    game.pointedPair.value = pair;
  };
  const change = (event: MouseEvent): void => {
    const pair = pairOf(event);
    if (pair && pair[0] !== pair[1]) game.changePair(pair, event.shiftKey, isFlip?.(...pair));
  };
  const columnIn = (row: Gesture, pair: Pair | undefined): Gesture | undefined =>
    pair?.[0] === row ? pair[1] : undefined;
  const edited = game.editedPair.value;
  const marked = new Set(
    (edited ? [edited] : game.markedPairs.value)?.map(([row, column]) => row * size + column),
  );
  const isPointed = (row: Gesture, column: Gesture): boolean => marked.has(row * size + column);
  // Marks come and go while a worker solves, and a row that has none must not seem to change.
  const marksIn = (row: Gesture, isMarked: Highlights["isFlip"]): string =>
    columns.map((column) => (isMarked?.(row, column) ? 1 : 0)).join("");

  return (
    <div
      class={classes(
        "matrix",
        down.offset > 1 && "is-scrolled",
        down.offset + height < (size + 1) * cell - 1 && "goes-on",
      )}
      ref={pane}
      onScroll={() => {
        down.onScroll();
        across.onScroll();
      }}
    >
      <table
        aria-label={say.matchups}
        class={chart && "of-numbers"}
        style={{
          "--cell": `${cell}px`,
          "--names": `${names}px`,
          "--skipped-rows": firstRow,
          "--skipped-columns": firstColumn,
          "--size": size,
        }}
        onKeyDown={focus.onKeyDown}
        onClick={change}
        onFocusIn={(event) => {
          focus.onFocusIn(event);
          point(pairOf(event));
        }}
        onPointerOver={(event) => point(pairOf(event))}
        onFocusOut={() => point()}
        onPointerLeave={() => point()}
      >
        <thead>
          <tr>
            <td />
            {columns.map((column) => (
              <th
                key={column - columnShift}
                scope="col"
                class={lit?.[1] === column ? "lit" : undefined}
                title={game.nameOf(column)}
              >
                <GestureMark gesture={column} />
                <span class="unseen">{game.nameOf(column)}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <MatrixRow
              key={row - rowShift}
              row={row}
              firstColumn={firstColumn}
              values={matrix[row]?.subarray(firstColumn, endColumn).join("") ?? ""}
              numbers={chart ? columns.map((column) => shortCell(chart, row, column)).join(" ") : ""}
              flips={marksIn(row, isFlip)}
              evidence={marksIn(row, isEvidence)}
              pointed={marksIn(row, isPointed)}
              hasName={names > 0}
              lit={columnIn(row, lit)}
              tabStop={columnIn(row, tabStop)}
              keyShift={columnShift}
              onGesture={onGesture}
            />
          ))}
        </tbody>
      </table>
    </div>
  );
}

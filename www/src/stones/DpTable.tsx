import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { classes, range } from "../ui/helpers";
import { useGridFocus } from "../ui/useGridFocus";
import { useSize } from "../ui/useSize";
import { label, stoneWords } from "../words/stones";
import { ArcLayer } from "./ArcLayer";
import type { Arcs } from "./arcs";
import { layOut } from "./tableLayout";
import { useScroll } from "./useScroll";

interface Props {
  cells: number;
  /** The cells below this have their values. */
  filled: number;
  /** For the cells of `from..to`: 0 for a loss, and anything else for a win. */
  values: (from: number, to: number) => ArrayLike<number>;
  /** The view follows it. */
  current?: number;
  arcs?: Arcs;
  /** The user points at or focuses a cell, or leaves it. */
  onInspect?: (cell: number | undefined) => void;
}

const cellOf = ({ target }: Event): number | undefined => {
  const cell =
    target instanceof Element ? target.closest<HTMLElement>("[data-cell]")?.dataset.cell : undefined;
  return cell === undefined ? undefined : Number(cell);
};

/** The DP table, wrapped to fit. Only the rows in view exist, so its length costs nothing. */
export function DpTable({ cells, filled, values, current, arcs, onInspect }: Props): JSX.Element {
  const say = stoneWords();
  const pane = useRef<HTMLDivElement>(null);
  const size = useSize(pane);
  const layout = layOut(cells, size);
  const { columns, rows, rowHeight, headroom } = layout;
  const focus = useGridFocus(pane, cells, columns);

  const followed = Math.floor((focus.sought ?? current ?? 0) / columns);
  const bottom = headroom + (followed + 1) * rowHeight;
  const scroll = useScroll(pane, headroom + rows * rowHeight, size.height, {
    top: (followed - 1) * rowHeight,
    bottom,
  });
  const firstRow = Math.max(0, Math.floor((scroll.offset - headroom) / rowHeight));
  const endRow =
    size.width === 0 ? 0 : Math.min(rows, Math.ceil((scroll.offset + size.height - headroom) / rowHeight));
  const top = headroom + firstRow * rowHeight - scroll.offset;
  const [first, end] = [firstRow * columns, Math.min(cells, endRow * columns)];
  const known = values(first, Math.max(first, Math.min(end, filled)));
  const tabStop = focus.cell >= first && focus.cell < end ? focus.cell : first;

  const tile = (cell: number): JSX.Element => {
    const outcome = cell >= filled ? undefined : known[cell - first] === 0 ? "lose" : "win";
    const arc = arcs?.looks.find((look) => look.leaves === cell);
    return (
      <td
        key={cell}
        class={classes(cell === (arcs?.from ?? current) && "current", arc?.state)}
        data-cell={cell}
        data-testid={`cell-${cell}`}
        data-value={outcome}
        tabIndex={cell === tabStop ? 0 : -1}
        aria-label={`${cell}: ${outcome ? label(outcome) : say.emptyCell}`}
      >
        <span key={outcome} class={classes("tile", outcome)}>
          {outcome ? label(outcome) : cell === current && "?"}
        </span>
        <span class="index">{cell}</span>
      </td>
    );
  };

  return (
    <div
      class={classes("dp", rows > 1 && "wrapped")}
      ref={pane}
      onScroll={scroll.onScroll}
      onWheel={scroll.onWheel}
    >
      <div style={{ height: `${scroll.height}px` }}>
        <div class="dp-view" style={{ height: `${size.height}px` }}>
          <table
            // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA allows it, and the cells take the arrow keys
            role="grid"
            aria-label={say.table}
            aria-rowcount={rows}
            style={{
              top: `${top}px`,
              left: `${layout.left}px`,
              "--pitch": `${layout.pitch}px`,
              "--row": `${rowHeight}px`,
              "--cell": `${layout.cell}px`,
            }}
            onKeyDown={focus.onKeyDown}
            onFocusIn={(event) => {
              focus.onFocusIn(event);
              onInspect?.(cellOf(event));
            }}
            onFocusOut={() => onInspect?.(undefined)}
            onPointerMove={(event) => onInspect?.(cellOf(event))}
            onPointerLeave={(event) => event.pointerType === "mouse" && onInspect?.(undefined)}
          >
            <tbody>
              {range(firstRow, endRow).map((row) => (
                <tr key={row} aria-rowindex={row + 1}>
                  {range(row * columns, Math.min(cells, (row + 1) * columns)).map(tile)}
                </tr>
              ))}
            </tbody>
          </table>
          {arcs && <ArcLayer arcs={arcs} layout={layout} offset={scroll.offset} />}
        </div>
      </div>
    </div>
  );
}

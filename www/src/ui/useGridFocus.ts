import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

interface GridFocus {
  /** The one cell that Tab reaches, counted row by row. */
  cell: number;
  /** The cell that the keys have just moved to, which must be brought into view. */
  sought: number | undefined;
  onKeyDown: (event: KeyboardEvent) => void;
  onFocusIn: (event: FocusEvent) => void;
}

/** The cell in which an event happened. */
export function cellOf({ target }: Event): number | undefined {
  const cell =
    target instanceof Element ? target.closest<HTMLElement>("[data-cell]")?.dataset.cell : undefined;
  return cell === undefined ? undefined : Number(cell);
}

/** Arrow keys within a grid whose cells carry `data-cell`, and may not all be rendered. */
export function useGridFocus(
  grid: RefObject<Element | null>,
  cells: number,
  columns: number,
  entry = 0,
): GridFocus {
  const [focused, setFocused] = useState(entry);
  useLayoutEffect(() => setFocused(entry), [entry]);
  const sought = useRef<number | undefined>(undefined);
  const cell = Math.min(focused, cells - 1);

  useLayoutEffect(() => {
    if (sought.current === undefined) return;
    const element = grid.current?.querySelector<HTMLElement>(`[data-cell="${sought.current}"]`);
    element?.focus({ preventScroll: true });
    if (element) sought.current = undefined;
  });

  const onKeyDown = (event: KeyboardEvent): void => {
    const from = cellOf(event);
    if (from === undefined || event.altKey) return;
    const rowStart = from - (from % columns);
    const targets: Record<string, number> = {
      ArrowLeft: from - 1,
      ArrowRight: from + 1,
      ArrowUp: from - columns,
      ArrowDown: from + columns,
      Home: event.ctrlKey ? 0 : rowStart,
      End: event.ctrlKey ? cells - 1 : Math.min(rowStart + columns, cells) - 1,
    };
    const target = targets[event.key];
    if (target === undefined) return;
    event.preventDefault();
    if (target < 0 || target >= cells || target === from) return;
    sought.current = target;
    setFocused(target);
  };

  const onFocusIn = (event: FocusEvent): void => setFocused((old) => cellOf(event) ?? old);
  return { cell, sought: sought.current, onKeyDown, onFocusIn };
}

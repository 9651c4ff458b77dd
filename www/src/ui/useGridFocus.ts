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
    if (!(event.target instanceof HTMLElement) || event.target.dataset.cell === undefined || event.altKey)
      return;
    const rowStart = cell - (cell % columns);
    const targets: Record<string, number> = {
      ArrowLeft: cell - 1,
      ArrowRight: cell + 1,
      ArrowUp: cell - columns,
      ArrowDown: cell + columns,
      Home: event.ctrlKey ? 0 : rowStart,
      End: event.ctrlKey ? cells - 1 : Math.min(rowStart + columns, cells) - 1,
    };
    const target = targets[event.key];
    if (target === undefined) return;
    event.preventDefault();
    if (target < 0 || target >= cells || target === cell) return;
    sought.current = target;
    setFocused(target);
  };

  const onFocusIn = ({ target }: FocusEvent): void => {
    if (target instanceof HTMLElement && target.dataset.cell) setFocused(Number(target.dataset.cell));
  };
  return { cell, sought: sought.current, onKeyDown, onFocusIn };
}

import type { RefObject } from "preact";
import { useRef, useState } from "preact/hooks";
import { clamp } from "./helpers";
import { useBeforePaint } from "./useBeforePaint";

/** Firefox collapses anything much longer, so past this the scroll bar is scaled. */
const LONGEST = 1_000_000;

interface Scroll {
  /** How far along the content the view starts. */
  offset: number;
  /** The length that the scrolled element pretends to have. */
  length: number;
  onScroll: () => void;
  onWheel: (event: WheelEvent) => void;
}

export type Span = [from: number, to: number];

/**
 * Scrolls content of any length. When `follow` moves out of view, the view goes after it. `sought`
 * is brought into view whenever it is given, and the view then stays until `follow` moves again.
 */
export function useScroll(
  pane: RefObject<HTMLElement | null>,
  axis: "scrollTop" | "scrollLeft",
  content: number,
  view: number,
  follow: Span | undefined,
  sought: Span | undefined,
): Scroll {
  const state = useRef({ offset: 0, bar: 0, followed: "" }).current;
  const [, redraw] = useState({});
  const length = Math.min(content, LONGEST);
  const scale = length > view ? (content - view) / (length - view) : 1;

  const target = `${follow} ${view}`;
  const wanted = sought ?? (target === state.followed ? undefined : follow);
  if (wanted) state.offset = Math.max(wanted[1] - view, Math.min(wanted[0], state.offset));
  state.followed = target;
  state.offset = clamp(state.offset, 0, Math.max(0, content - view));

  useBeforePaint(() => {
    if (!pane.current || Math.abs(pane.current[axis] - state.offset / scale) < 1) return;
    pane.current[axis] = state.offset / scale;
    state.bar = pane.current[axis];
  }, [state.offset, scale]);

  const onScroll = (): void => {
    // The bar may only have followed the offset.
    if (!pane.current || pane.current[axis] === state.bar) return;
    state.bar = pane.current[axis];
    state.offset = state.bar * scale;
    redraw({});
  };
  // A scaled scroll bar would turn one notch of the wheel into hundreds of rows.
  const onWheel = (event: WheelEvent): void => {
    if (content <= LONGEST || event.ctrlKey) return;
    event.preventDefault();
    state.offset += event.deltaY;
    redraw({});
  };
  return { offset: state.offset, length, onScroll, onWheel };
}

import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { clamp } from "../ui/helpers";

/** Firefox collapses anything much taller, so past this the scroll bar is scaled. */
const TALLEST = 1_000_000;

interface Span {
  top: number;
  bottom: number;
}

interface Scroll {
  /** How far down the content the view starts. */
  offset: number;
  /** The height that the scrolled element pretends to have. */
  height: number;
  onScroll: () => void;
  onWheel: (event: WheelEvent) => void;
}

/** Scrolls content of any height. When `follow` moves out of view, the view goes after it. */
export function useScroll(
  pane: RefObject<HTMLElement | null>,
  content: number,
  view: number,
  follow?: Span,
): Scroll {
  const state = useRef({ offset: 0, followed: "" }).current;
  const [, redraw] = useState({});
  const height = Math.min(content, TALLEST);
  const scale = height > view ? (content - view) / (height - view) : 1;

  const target = follow ? `${follow.top} ${follow.bottom} ${view}` : "";
  if (follow && target !== state.followed) {
    if (follow.top < state.offset) state.offset = follow.top;
    if (follow.bottom > state.offset + view) state.offset = follow.bottom - view;
  }
  state.followed = target;
  state.offset = clamp(state.offset, 0, Math.max(0, content - view));

  const isInStep = (element: HTMLElement): boolean => Math.abs(element.scrollTop - state.offset / scale) < 1;
  const { offset } = state;
  useLayoutEffect(() => {
    if (pane.current && !isInStep(pane.current)) pane.current.scrollTop = offset / scale;
  }, [offset, scale]);

  const onScroll = (): void => {
    if (!pane.current || isInStep(pane.current)) return;
    state.offset = pane.current.scrollTop * scale;
    redraw({});
  };
  // A scaled scroll bar would turn one notch of the wheel into hundreds of rows.
  const onWheel = (event: WheelEvent): void => {
    if (content <= TALLEST || event.ctrlKey) return;
    event.preventDefault();
    state.offset += event.deltaY;
    redraw({});
  };
  return { offset, height, onScroll, onWheel };
}

import type { RefObject } from "preact";
import { useRef } from "preact/hooks";
import { type Size, useSize } from "./useSize";

interface Drawing {
  size: Size;
  /** Spread it on the element of class `drawing`. */
  pane: { ref: RefObject<HTMLDivElement | null>; style: Record<string, string> };
}

/**
 * Sizes a drawing's SVG in pixels. A grid tries its items at several sizes in each layout, and an SVG
 * sized in per cent would set all its text again for each.
 */
export function useDrawing(): Drawing {
  const ref = useRef<HTMLDivElement>(null);
  const size = useSize(ref, true);
  const style = { "--drawing-width": `${size.width}px`, "--drawing-height": `${size.height}px` };
  return { size, pane: { ref, style } };
}

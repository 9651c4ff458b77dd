import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { clamp } from "./helpers";

/** A point of the drawing is at `x + scale * point` on screen. */
export interface View {
  x: number;
  y: number;
  scale: number;
}

interface PanZoom {
  /** Change it, then redraw. */
  view: View;
  redraw: () => void;
  zoom: (factor: number, x: number, y: number) => void;
  /** Whether the pointer moved since it went down, so that its click is no click. */
  wasDragged: () => boolean;
  handlers: Pick<
    JSX.IntrinsicElements["div"],
    | "onPointerDown"
    | "onPointerMove"
    | "onPointerUp"
    | "onPointerCancel"
    | "onPointerLeave"
    | "onWheel"
    | "onKeyDown"
  >;
}

const DRAG_PX = 6;
const KEY_PANS: Record<string, [number, number]> = {
  ArrowLeft: [60, 0],
  ArrowRight: [-60, 0],
  ArrowUp: [0, 60],
  ArrowDown: [0, -60],
};

/** Dragging, pinching, the wheel, and Shift with the arrow keys. */
export function usePanZoom(): PanZoom {
  const [, refresh] = useState({});
  const state = useRef({
    view: { x: 0, y: 0, scale: 1 },
    pointers: new Map<number, [number, number]>(),
    travelled: 0,
  }).current;
  const { view, pointers } = state;
  const redraw = (): void => refresh({});

  const pan = (dx: number, dy: number): void => {
    view.x += dx;
    view.y += dy;
    redraw();
  };
  const zoom = (factor: number, x: number, y: number): void => {
    const change = clamp(view.scale * factor, 0.08, 2.5) / view.scale;
    view.scale *= change;
    pan((view.x - x) * (change - 1), (view.y - y) * (change - 1));
  };
  const within = (event: MouseEvent): [number, number] => {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    return [event.clientX - box.left, event.clientY - box.top];
  };
  const release = (event: PointerEvent): void => void pointers.delete(event.pointerId);

  const handlers: PanZoom["handlers"] = {
    onPointerDown: (event) => {
      pointers.set(event.pointerId, within(event));
      state.travelled = 0;
    },
    onPointerMove: (event) => {
      const [before, [x, y]] = [pointers.get(event.pointerId), within(event)];
      if (!before) return;
      const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
      pointers.set(event.pointerId, [x, y]);
      state.travelled += Math.hypot(x - before[0], y - before[1]);
      if (other)
        zoom(
          Math.hypot(x - other[0], y - other[1]) /
            Math.max(1, Math.hypot(before[0] - other[0], before[1] - other[1])),
          ...other,
        );
      else pan(x - before[0], y - before[1]);
    },
    onPointerUp: release,
    onPointerCancel: release,
    onPointerLeave: release,
    onWheel: (event) => {
      event.preventDefault();
      zoom(2 ** (-clamp(event.deltaY, -100, 100) / 300), ...within(event));
    },
    onKeyDown: (event) => {
      const step = KEY_PANS[event.key];
      if (!step || !event.shiftKey) return;
      event.preventDefault();
      pan(...step);
    },
  };
  return { view, redraw, zoom, wasDragged: () => state.travelled > DRAG_PX, handlers };
}

import type { JSX } from "preact";
import type { Gesture } from "../core";
import { labels } from "./game";

/** A gesture in the space of a letter or two: its picture, a short name, or else its number. */
export function markOf(gesture: Gesture): string {
  const label = labels.value[gesture];
  const isShort = label && [...label.name].length <= (/^\d+$/.test(label.name) ? 3 : 2);
  return label?.picture ?? (isShort ? label.name : String(gesture + 1));
}

/** The name, unless the mark already says it. */
export function captionOf(gesture: Gesture): string {
  const name = labels.value[gesture]?.name ?? "";
  return name === markOf(gesture) ? "" : name;
}

export function GestureMark({ gesture }: { gesture: Gesture }): JSX.Element {
  return (
    <span class={labels.value[gesture]?.picture ? "mark picture" : "mark"} aria-hidden="true">
      {markOf(gesture)}
    </span>
  );
}

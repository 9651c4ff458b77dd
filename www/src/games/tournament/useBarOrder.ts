import { useRef, useState } from "preact/hooks";
import type { Gesture, Label } from "../../platform/core";
import { useTournament } from "./game";

export interface BarOrder {
  gestures: Gesture[];
  /** Given once edits have put them out of order. */
  sort: (() => void) | undefined;
}

/** A table's bars start in the order of its `ranking`, and then keep their places, so that an edit is seen to move them. */
export function useBarOrder(ranking: Gesture[] | undefined): BarOrder {
  const labels = useTournament().labels.value;
  const held = useRef<{ gestures: Gesture[]; among?: Label[] }>({ gestures: [] }).current;
  const [, redraw] = useState({});
  if (ranking && held.among !== labels) Object.assign(held, { gestures: ranking, among: labels });
  const sort = (): void => {
    held.among = undefined;
    redraw({});
  };
  return {
    gestures: held.gestures,
    sort: ranking && String(ranking) !== String(held.gestures) ? sort : undefined,
  };
}

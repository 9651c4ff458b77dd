// A clicker's two keys. They step the player or, in a mode that has none, play its next move.

import { useLayoutEffect } from "preact/hooks";
import { stepBack, stepForward } from "./timeline";

export interface Clicker {
  next: () => void;
  back: () => void;
}

let current: Clicker | undefined;

export function useClicker(clicker: Clicker | undefined): void {
  useLayoutEffect(() => {
    current = clicker;
    return () => {
      current = undefined;
    };
  });
}

export const advance = (): void => (current?.next ?? stepForward)();
export const retreat = (): void => (current?.back ?? stepBack)();

import { useRef, useState } from "preact/hooks";
import type { BalanceFrame, Gesture, Label } from "../../platform/core";
import { useTournament } from "./game";

/** The mix as it was when its table opened. The bars keep its order, so that an edit is seen to move them. */
export interface Baseline {
  ranking: Gesture[];
  shares: number[];
  /** Makes the present mix the baseline. Given once they differ. */
  renew: (() => void) | undefined;
}

export function useBaseline(frame: BalanceFrame | undefined): Baseline {
  const game = useTournament();
  const [labels, { preset }] = [game.labels.value, game.view.value];
  const held = useRef<{ frame?: BalanceFrame; among?: Label[] }>({}).current;
  const [, redraw] = useState({});
  if (frame && (held.among !== labels || preset)) Object.assign(held, { frame, among: labels });
  const renew = (): void => {
    held.among = undefined;
    redraw({});
  };
  const [ranking = [], shares = []] = [held.frame?.ranking, held.frame?.mix.shares];
  const hasMoved = frame && String([frame.ranking, frame.mix.shares]) !== String([ranking, shares]);
  return { ranking, shares, renew: hasMoved ? renew : undefined };
}

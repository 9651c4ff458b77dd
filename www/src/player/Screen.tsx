import type { ComponentChildren, JSX } from "preact";
import { Caption } from "./Caption";
import { Transport } from "./Transport";
import { useTimeline } from "./timeline";

interface Props {
  /** Lays out the stage. */
  class: string;
  caption: string;
  /** The last step, for a mode that the player drives. */
  last?: number;
  dwellMs?: number;
  /** Takes the transport's place, in a mode that the user drives. */
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

/** What every mode shows: one stage, one sentence, one bar. */
export function Screen({
  class: layout,
  caption,
  last = 0,
  dwellMs = 1200,
  actions,
  children,
}: Props): JSX.Element {
  useTimeline(last, dwellMs);
  return (
    <>
      <div class={`stage ${layout}`}>{children}</div>
      <Caption text={caption} />
      <div class="bar">{actions ? <div class="actions">{actions}</div> : <Transport last={last} />}</div>
    </>
  );
}

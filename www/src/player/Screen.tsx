import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Caption } from "./Caption";
import { type Clicker, useClicker } from "./clicker";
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
  /** When this changes and the focus has nowhere to be, the first action takes it. */
  question?: string;
  /** What a clicker does, in a mode that the user drives. */
  clicker?: Clicker;
  children?: ComponentChildren;
}

/** What every mode shows: one stage, one sentence, one bar. */
export function Screen(props: Props): JSX.Element {
  const { class: layout, caption, last = 0, dwellMs = 1200, actions, question, clicker, children } = props;
  useTimeline(last, dwellMs);
  useClicker(clicker);
  const bar = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (question !== undefined && document.activeElement === document.body)
      bar.current?.querySelector("button")?.focus();
  }, [question]);
  return (
    <>
      <div class={`stage ${layout}`}>{children}</div>
      <Caption text={caption} />
      <div class="bar">
        {actions ? (
          <div class="actions" key={question} ref={bar}>
            {actions}
          </div>
        ) : (
          <Transport last={last} />
        )}
      </div>
    </>
  );
}

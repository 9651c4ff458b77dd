import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Position, Turn } from "../core";
import { Button } from "../ui/Button";
import { Avatar } from "../ui/Figure";
import { classes } from "../ui/helpers";
import { grouped } from "../words/numbers";
import { people } from "../words/people";
import { stonePlayWords } from "../words/stonePlay";

/** The two players, with the one whose turn it is, or who has won, picked out. */
export function Players({ position: { toMove, winner, legal } }: { position: Position }): JSX.Element {
  const say = stonePlayWords();
  return (
    <div class="players">
      {(["sanggeun", "changyoung"] as const).map((side) => {
        const isUp = side === (legal === 0 ? winner : toMove);
        return (
          <div key={side} class={classes("player", side, isUp && "up")}>
            <Avatar person={side} mood={legal > 0 ? "calm" : isUp ? "glad" : "sad"} />
            <span>
              <b>{people()[side]}</b>
              <small>{isUp && (legal === 0 ? say.won : say.isUp)}</small>
            </span>
          </div>
        );
      })}
    </div>
  );
}

interface Props {
  turns: Turn[];
  /** Only then are the mistakes marked. */
  isOver: boolean;
  /** Goes back to just before a turn. */
  onTurn?: (turn: number) => void;
}

export function Review({ turns, isOver, onTurn }: Props): JSX.Element {
  const say = stonePlayWords();
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const shown = list.current?.querySelector<HTMLElement>(".slip") ?? list.current?.lastElementChild;
    if (shown instanceof HTMLElement) list.current?.scrollTo(shown.offsetLeft, shown.offsetTop);
  }, [turns.length]);
  if (turns.length === 0) return <p class="hint">{say.anyCell}</p>;
  return (
    <ol class="review" ref={list} aria-label={say.turns}>
      {turns.map(({ side, from, look, missed }, turn) => (
        <li key={turn} class={isOver && missed ? "slip" : undefined}>
          <Button onClick={() => onTurn?.(turn)}>
            <Avatar person={side} />
            <span class="unseen">{people()[side]}</span>
            {grouped(from)} − {grouped(look.take)} → {grouped(look.leaves)}
            {isOver && missed && <b>{say.threwAway(missed)}</b>}
          </Button>
        </li>
      ))}
    </ol>
  );
}

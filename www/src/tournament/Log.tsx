import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Round } from "../core";
import { Avatar } from "../ui/Figure";
import { people } from "../words/people";
import { tournamentWords } from "../words/tournament";
import { GestureMark } from "./GestureMark";
import { nameOf, pointedRound } from "./game";

interface Props {
  title?: string;
  rounds: Round[];
  onRound?: (round: number) => void;
}

export function Log({ title, rounds, onRound }: Props): JSX.Element {
  const say = tournamentWords();
  const name = people();
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    pointedRound.value = undefined;
    list.current?.scrollTo(list.current.scrollWidth, list.current.scrollHeight);
  }, [rounds.length]);
  const point = (round?: number) => (): void => {
    pointedRound.value = round;
  };
  return (
    <section class="card log" aria-label={title ?? say.rounds}>
      <h2>{title ?? say.rounds}</h2>
      {rounds.length === 0 && <p class="hint">{say.noRounds}</p>}
      <ol ref={list}>
        {rounds.map(({ winner, loser, tie }, index) => (
          <li key={index} data-testid="round" data-winner={winner.player}>
            <button
              type="button"
              aria-label={`${say.round(index + 1)}: ${name[winner.player]} (${nameOf(winner.gesture)}) > ${name[loser.player]} (${nameOf(loser.gesture)})${tie ? `, ${say.tie}` : ""}`}
              onClick={() => onRound?.(index)}
              onPointerEnter={point(index)}
              onPointerLeave={point()}
              onFocus={point(index)}
              onBlur={point()}
            >
              <span class="log-number">{index + 1}</span>
              <span class={`log-winner ${winner.player}`}>
                <Avatar person={winner.player} mood="glad" />
                <GestureMark gesture={winner.gesture} />
              </span>
              <b>{tie ? "=" : ">"}</b>
              <GestureMark gesture={loser.gesture} />
              <Avatar person={loser.player} mood="sad" />
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

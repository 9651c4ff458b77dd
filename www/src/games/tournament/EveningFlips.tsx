import type { ButtonHTMLAttributes, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Evening } from "../../platform/core";
import { Button } from "../../ui/Button";
import { useFrame } from "../../ui/useStore";
import { type Pair, type Tournament, useTournament } from "./game";
import { balanceWords } from "./words/balance";

/** Of the flips that are made at once. */
const MOST_NAMED = 12;

const turned = (pairs: Pair[]): Pair[] => pairs.map(([winner, loser]) => [loser, winner]);

/** The flips that would even a table out, and those that were last made. */
export function EveningFlips({ evening }: { evening: Evening }): JSX.Element {
  const [say, game] = [balanceWords(), useTournament()];
  const gameLink = useFrame((frame) => frame.gameLink);
  const [made, setMade] = useState<{ pairs: Pair[]; gameLink: string }>();
  const flip = (pairs: Pair[]): void => {
    // A button that is pressed goes or changes, without hearing the pointer leave.
    game.mark();
    game.change({ flipAll: pairs });
    setMade({ pairs, gameLink: game.store.frame.value.gameLink });
  };
  return (
    <>
      <Offers evening={evening} onFlip={flip} />
      {made?.gameLink === gameLink && (
        <p class="hint flipped">
          {say.flipped(listOf(game, made.pairs))}{" "}
          {/* Not Undo, which would take back a bar or a plan that was chosen since. */}
          <Button onClick={() => game.change({ flipAll: turned(made.pairs) })}>{say.takeBack}</Button>
        </p>
      )}
    </>
  );
}

/** As they are once flipped. */
function listOf(game: Tournament, pairs: Pair[]): string {
  const named = pairs
    .slice(0, MOST_NAMED)
    .map(([winner, loser]) => balanceWords().beats(game.nameOf(loser), game.nameOf(winner)));
  return named.join(", ") + (pairs.length > MOST_NAMED ? ", …" : "");
}

function Offers({ evening, onFlip }: { evening: Evening; onFlip: (pairs: Pair[]) => void }): JSX.Element {
  const [say, game] = [balanceWords(), useTournament()];
  const { best, all, allIsEven, isEven } = evening;
  const aim = game.view.value.chart ? "averages" : "records";
  if (all.length === 0) return <p class="hint">{isEven ? say.noNeed : say.noFlips[aim]}</p>;
  const offer = (pairs: Pair[]): ButtonHTMLAttributes => {
    const point = (): void => game.mark(turned(pairs));
    const leave = (): void => game.mark();
    return {
      onClick: () => onFlip(pairs),
      onPointerEnter: point,
      onPointerLeave: leave,
      onFocus: point,
      onBlur: leave,
    };
  };
  return (
    <fieldset class="row evening" aria-label={say.evening[aim]}>
      <b aria-hidden="true">{say.evening[aim]}</b>
      {best.map(([winner, loser], index) => (
        <button key={index} type="button" {...offer([[winner, loser]])}>
          {say.flip(game.nameOf(loser), game.nameOf(winner))}
        </button>
      ))}
      {(all.length > 1 || best.length === 0) && (
        <button type="button" title={listOf(game, all)} {...offer(all)}>
          {say.flipAll(all.length, allIsEven)}
        </button>
      )}
    </fieldset>
  );
}

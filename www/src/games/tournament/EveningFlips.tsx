import type { ButtonHTMLAttributes, JSX } from "preact";
import type { Evening } from "../../platform/core";
import { type Pair, useTournament } from "./game";
import { balanceWords } from "./words/balance";

/** Of the flips that are made at once. */
const MOST_NAMED = 12;

/** The flips that would even a table out. */
export function EveningFlips({
  evening: { best, all, allIsEven, isEven },
}: {
  evening: Evening;
}): JSX.Element {
  const [say, game] = [balanceWords(), useTournament()];
  // A button that is pressed goes or changes, without hearing the pointer leave.
  const flip = (pairs: Pair[]): void => {
    game.mark();
    game.change({ flipAll: pairs });
  };
  const aim = game.view.value.chart ? "averages" : "records";
  if (isEven) return <p class="hint">{say.noNeed}</p>;
  if (all.length === 0) return <p class="hint">{say.noFlips[aim]}</p>;
  const flipped = ([winner, loser]: Pair): string => say.flip(game.nameOf(loser), game.nameOf(winner));
  const offer = (pairs: Pair[]): ButtonHTMLAttributes => {
    const point = (): void => game.mark(pairs.map(([winner, loser]) => [loser, winner]));
    const leave = (): void => game.mark();
    return {
      onClick: () => flip(pairs),
      onPointerEnter: point,
      onPointerLeave: leave,
      onFocus: point,
      onBlur: leave,
    };
  };
  return (
    <fieldset class="row evening" aria-label={say.evening[aim]}>
      <b aria-hidden="true">{say.evening[aim]}</b>
      {best.map((pair, index) => (
        <button key={index} type="button" {...offer([pair])}>
          {flipped(pair)}
        </button>
      ))}
      {(all.length > 1 || best.length === 0) && (
        <button
          type="button"
          title={all.slice(0, MOST_NAMED).map(flipped).join(", ") + (all.length > MOST_NAMED ? ", …" : "")}
          {...offer(all)}
        >
          {say.flipAll(all.length, allIsEven)}
        </button>
      )}
    </fieldset>
  );
}

import type { ButtonHTMLAttributes, JSX } from "preact";
import type { BalanceFrame, Evening, Finding } from "../../platform/core";
import { Button } from "../../ui/Button";
import { type Cases, word } from "../../words/cases";
import { type Pair, type Tournament, useTournament } from "./game";
import { hasFractions, MixBars } from "./MixBars";
import { percent } from "./numbers";
import type { BarOrder } from "./useBarOrder";
import { balanceWords } from "./words/balance";

/** Of the flips that are made at once, and of the gestures that are the same. */
const MOST_NAMED = 12;

export function findingSentence(game: Tournament, { finding, mix }: BalanceFrame): string {
  const say = balanceWords();
  const name = (gesture: number): string => game.nameOf(gesture);
  const share = (gesture: number): string => percent(mix.shares[gesture] ?? 0);
  const sentences: Cases<Finding> = {
    unbeaten: ({ gesture }) => say.unbeaten(name(gesture)),
    hopeless: ({ gesture }) => say.hopeless(name(gesture)),
    dominated: ({ gesture, by }) => say.dominated(name(gesture), name(by)),
    unused: ({ gesture }) => say.unused(name(gesture)),
    twin: ({ gesture, of }) => say.twin(name(gesture), name(of)),
    used: ({ gesture }) => (mix.unique ? say.used : say.usedByOne)(name(gesture), share(gesture)),
    favourite: ({ gesture }) =>
      (mix.unique ? say.favourite : say.favouriteOfOne)(name(gesture), share(gesture)),
    even: () => say.even,
    allTies: () => say.allTies,
  };
  return word(sentences, finding);
}

/** The best mix, and the flips that would even it out. */
export function Balance({ frame, order }: { frame: BalanceFrame; order: BarOrder }): JSX.Element {
  const [say, game] = [balanceWords(), useTournament()];
  const { mix, twins, evening } = frame;
  const fraction = mix.fractions?.[frame.chosen ?? -1] ?? "";
  const alike = twins.flat().length;
  const groups = (): string =>
    twins.map((group) => group.map((twin) => game.nameOf(twin)).join(" = ")).join("; ");
  return (
    <>
      <div class="mix-head">
        <h3 title={mix.unique ? say.unique : say.several}>{mix.unique ? say.mix : say.oneMix}</h3>
        {order.sort && <Button onClick={order.sort}>{say.sort}</Button>}
      </div>
      <MixBars frame={frame} order={order.gestures} />
      <p class="hint">
        {say.mixHint} {say.record}. {mix.unique ? say.unique : say.several}{" "}
        {alike > 0 && (alike > MOST_NAMED ? say.manyTwins(alike) : say.twins(groups()))}{" "}
        {fraction.includes("/") && !hasFractions(game, mix) && say.exactly(fraction)}
      </p>
      {!evening.isEven && <EveningFlips evening={evening} />}
    </>
  );
}

function EveningFlips({ evening: { best, all, allIsEven } }: { evening: Evening }): JSX.Element {
  const [say, game] = [balanceWords(), useTournament()];
  // A button that is pressed goes, without hearing the pointer leave.
  const flip = (pairs: Pair[]): void => {
    game.mark();
    game.change({ flipAll: pairs });
  };
  if (all.length === 0) return <p class="hint">{say.noFlips}</p>;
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
    <fieldset class="row evening" aria-label={say.evening}>
      <b aria-hidden="true">{say.evening}</b>
      {best.map((pair) => (
        <button key={String(pair)} type="button" {...offer([pair])}>
          {flipped(pair)}
        </button>
      ))}
      {(all.length > 1 || best.length === 0) && (
        <button
          key={`all ${all}`}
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

import type { JSX } from "preact";
import type { BalanceFrame, Evening, Finding } from "../../platform/core";
import { type Cases, word } from "../../words/cases";
import { type Pair, type Tournament, useTournament } from "./game";
import { hasFractions, MixBars } from "./MixBars";
import { percent } from "./numbers";
import { balanceWords } from "./words/balance";

/** Of the flips that are made at once. */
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
    used: ({ gesture }) => say.used(name(gesture), share(gesture)),
    favourite: ({ gesture }) => say.favourite(name(gesture), share(gesture)),
    even: () => say.even,
    allTies: () => say.allTies,
  };
  return word(sentences, finding);
}

/** The best mix, and the flips that would even it out. */
export function Balance({ frame }: { frame: BalanceFrame }): JSX.Element {
  const [say, game] = [balanceWords(), useTournament()];
  const fraction = frame.mix.fractions?.[frame.chosen ?? -1] ?? "";
  return (
    <>
      <div class="mix-head">
        <h3 title={say.mixHint}>{say.mix}</h3>
        <span class="hint">{say.mixHint}</span>
      </div>
      <MixBars frame={frame} />
      <p class="hint">
        {say.record}. {frame.mix.unique ? say.unique : say.several}{" "}
        {fraction.includes("/") && !hasFractions(game, frame.mix) && say.exactly(fraction)}
      </p>
      {!frame.evening.isEven && <EveningFlips evening={frame.evening} />}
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
  const point = (pair?: Pair) => (): void => game.mark(pair);
  return (
    <fieldset class="row evening" aria-label={say.evening}>
      <b aria-hidden="true">{say.evening}</b>
      {best.map(([winner, loser]) => (
        <button
          key={`${winner} ${loser}`}
          type="button"
          onClick={() => flip([[winner, loser]])}
          onPointerEnter={point([loser, winner])}
          onPointerLeave={point()}
          onFocus={point([loser, winner])}
          onBlur={point()}
        >
          {flipped([winner, loser])}
        </button>
      ))}
      {(all.length > 1 || best.length === 0) && (
        <button
          key={String(all)}
          type="button"
          title={all.slice(0, MOST_NAMED).map(flipped).join(", ") + (all.length > MOST_NAMED ? ", …" : "")}
          onClick={() => flip(all)}
        >
          {say.flipAll(all.length, allIsEven)}
        </button>
      )}
    </fieldset>
  );
}

import type { JSX } from "preact";
import type { BalanceFrame, Finding } from "../../platform/core";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/helpers";
import { type Cases, word } from "../../words/cases";
import { type Tournament, useTournament } from "./game";
import { hasFractions, MixBars } from "./MixBars";
import { percent } from "./numbers";
import type { Baseline } from "./useBaseline";
import { balanceWords } from "./words/balance";

/** Of the gestures that are the same. */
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

/** The best mix, with its small print. */
export function Balance({ frame, baseline }: { frame: BalanceFrame; baseline: Baseline }): JSX.Element {
  const [say, game] = [balanceWords(), useTournament()];
  const { mix, twins } = frame;
  const fraction = mix.fractions?.[frame.chosen ?? -1] ?? "";
  const alike = twins.flat().length;
  const groups = (): string =>
    twins.map((group) => group.map((twin) => game.nameOf(twin)).join(" = ")).join("; ");
  return (
    <>
      <div class="mix-head">
        <h3 title={mix.unique ? say.unique : say.several}>{mix.unique ? say.mix : say.oneMix}</h3>
        <div class={classes("mix-sort", !baseline.renew && "idle")}>
          <span class="hint">{say.since}</span>
          <Button onClick={() => baseline.renew?.()}>{say.sort}</Button>
        </div>
      </div>
      <MixBars frame={frame} baseline={baseline} />
      {alike > 0 && <p class="twins">{alike > MOST_NAMED ? say.manyTwins(alike) : say.twins(groups())}</p>}
      <p class="hint">
        {say.mixHint} {frame.averages ? say.recordAndAverage : say.record}.{" "}
        {mix.unique ? say.unique : say.several}{" "}
        {fraction.includes("/") && !hasFractions(game, mix) && say.exactly(fraction)}
      </p>
    </>
  );
}

import type { JSX } from "preact";
import type { PileSum, PilesFrame } from "../../platform/core";
import { resultOf } from "../../platform/store";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/Field";
import { Icon, IconButton } from "../../ui/Icon";
import { Pending, useWaitingCaption } from "../../ui/Pending";
import { Screen } from "../../ui/player/Screen";
import { useFrame } from "../../ui/useStore";
import { type Arcs, arcsIn } from "./arcs";
import { DpTable } from "./DpTable";
import { useStones } from "./game";
import { experimentWords } from "./words/experiments";

/** Grundy values, one mex at a time, and then their XOR. */
export function Piles({ frame: { piles, solved } }: { frame: PilesFrame }): JSX.Element {
  const [say, game] = [experimentWords(), useStones()];
  const { misere } = game.view.value.draft;
  const [sum, waiting] = [resultOf(solved), useWaitingCaption(solved)];
  const work = sum?.event.kind === "cell" ? sum.event : undefined;
  const isAnswerHidden = useFrame((frame) => frame.isAnswerHidden);
  const isSumming = sum?.event.kind === "xor" || sum?.event.kind === "verdict";
  const move = sum && winningMoveIn(sum, piles);
  return (
    <Screen
      class="piles"
      caption={sum ? caption(sum) : misere ? say.needsNormalPlay : waiting}
      dwellMs={2200}
    >
      <div class={sum ? "card" : "card centred"}>
        <Pending task={solved} />
        {misere && <Button onClick={() => game.edit({ misere: false })}>{say.useNormalPlay}</Button>}
        {sum && (
          <>
            <DpTable
              cells={sum.lastCell + 1}
              filled={sum.filled}
              current={work?.cell ?? move?.from}
              arcs={work ? arcsIn("plain", work.cell, work.looks) : move}
              mark={(cell) => isSumming && piles.includes(String(cell)) && "picked"}
            />
            <p class="hint">{say.grundyLegend}</p>
          </>
        )}
      </div>
      <PileList
        piles={piles}
        sum={isAnswerHidden && !isSumming ? undefined : sum}
        isAnswerHidden={isAnswerHidden}
      />
    </Screen>
  );
}

/** Once the caption names it, if its pile is in the table. */
function winningMoveIn({ event, winning, lastCell }: PileSum, piles: string[]): Arcs | undefined {
  if (event.kind !== "verdict" || !winning) return undefined;
  const [from, take] = [Number(piles[winning.pile - 1]), Number(winning.take)];
  // With the other piles, what it leaves is a loss.
  return from <= lastCell
    ? arcsIn("active", from, [{ take, leaves: from - take, outcome: "lose" }])
    : undefined;
}

function caption({ event, values, sum, winning }: PileSum): string {
  const say = experimentWords();
  switch (event.kind) {
    case "start":
      return say.grundyOpening;
    case "cell":
      return (event.isTaken ? say.mex : say.gather)(event.cell, event.mex);
    case "xor":
      return say.xor(values, sum);
    case "verdict":
      return winning ? say.winningMove(winning) : say.noWinningMove;
  }
}

function PileList({
  piles,
  sum,
  isAnswerHidden,
}: {
  piles: string[];
  sum: PileSum | undefined;
  isAnswerHidden: boolean;
}): JSX.Element {
  const [say, game] = [experimentWords(), useStones()];
  const digits = Math.max(2, ...(sum?.values ?? []).map((value) => value.toString(2).length));
  const play = (): void => {
    const link = game.query("playPiles", undefined);
    if (link.kind === "done") game.store.send({ demonstrate: link.value });
    else if (link.kind === "failed") game.store.message.value = { error: link.error };
  };
  const shown = (value: number | undefined): string =>
    value === undefined ? "" : `${value} = ${value.toString(2).padStart(digits, "0")}₂`;
  return (
    <section class="card side" aria-label={say.piles}>
      <ol class="pile-list">
        {piles.map((pile, index) => (
          <li key={index} class={!isAnswerHidden && sum?.winning?.pile === index + 1 ? "chosen" : undefined}>
            <Field
              label={say.pile(index + 1)}
              class="wide"
              stepper
              value={pile}
              input={(typed) => game.actInput({ piles: { set: { index, typed } } })}
            />
            <code>{sum && `g = ${shown(sum.values[index])}`}</code>
            <IconButton
              icon="close"
              label={say.removePile(index + 1)}
              disabled={piles.length === 1}
              onClick={() => game.act({ piles: { remove: { index, of: piles.length } } })}
            />
          </li>
        ))}
      </ol>
      <div class="pile-sum">
        <Button label={say.addPile} repeats onClick={() => game.act({ piles: "add" })}>
          <Icon name="plus" />
        </Button>
        {sum && <Button onClick={play}>{say.playPiles}</Button>}
        <code>{sum && `XOR ${shown(sum.sum)}`}</code>
      </div>
      {sum && !isAnswerHidden && (
        <output
          class={`pile-verdict ${sum.outcome}`}
          data-testid="answer"
          data-value={sum.outcome === "win" ? "SK" : "CY"}
        >
          {sum.winning ? say.take(sum.winning) : say.loses}
        </output>
      )}
    </section>
  );
}

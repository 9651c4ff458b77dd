import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { PileGame, type PileSum, tidyPiles } from "../core";
import { attempt, type Failure, whenValid } from "../core/attempt";
import { owned } from "../core/owned";
import { resultOf, task } from "../core/task";
import { Screen } from "../player/Screen";
import { stepWithin } from "../player/timeline";
import { waitingCaption } from "../player/Waiting";
import { notify } from "../shell/notices";
import { options, setOptions } from "../state/modes";
import { isAnswerHidden } from "../state/presenting";
import { stoneDraft } from "../state/work";
import { Button } from "../ui/Button";
import { Field } from "../ui/Field";
import { Icon, IconButton } from "../ui/Icon";
import { Pending } from "../ui/Pending";
import { experimentWords } from "../words/experiments";
import { DpTable } from "./DpTable";
import { editStones } from "./game";

/** The first pile is the game's own; the others are this mode's. */
const piles = computed((): string[] => {
  const others = options.value.piles ?? "5,3";
  const tidied = attempt(() =>
    tidyPiles([stoneDraft.value.pile, ...(others === "none" ? [] : others.split(","))]),
  );
  return tidied.ok ? tidied.value : [stoneDraft.value.pile];
});
const solving = task("solvePiles", () => [stoneDraft.value, piles.value] as const);
const values = resultOf(solving);
const game = owned(() => values.value && new PileGame(values.value, piles.value));
const total = computed(() => game.value?.sum());

function setPiles(typed: string[]): Failure | undefined {
  return whenValid(
    () => tidyPiles(typed),
    ([first, ...others]) => {
      setOptions({ piles: others.join(",") || "none" });
      const failure = editStones(() => ({ pile: first }));
      if (failure) notify({ failure });
    },
  );
}

/** Grundy values, one mex at a time, and then their XOR. */
export function Piles(): JSX.Element {
  const say = experimentWords();
  const [solved, sum] = [game.value, total.value];
  // Each cell takes two steps: its moves' values are gathered, and then the mex is taken.
  const lastMex = sum ? 2 * (sum.lastCell + 1) : 0;
  const last = sum ? lastMex + 2 : 0;
  const step = stepWithin(last);
  const cell = step > 0 && step <= lastMex ? Math.floor((step - 1) / 2) : undefined;
  const work = cell === undefined ? undefined : solved?.mex(cell);
  const isTaken = step % 2 === 0;

  const caption = (): string => {
    if (!sum) return stoneDraft.value.misere ? say.needsNormalPlay : waitingCaption(solving.value);
    if (work && cell !== undefined) return isTaken ? say.mex(cell, work.mex) : say.gather(cell, work.mex);
    if (step === 0) return say.grundyOpening;
    if (step < last) return say.xor(sum.values, sum.sum);
    return sum.winning ? say.winningMove(sum.winning) : say.noWinningMove;
  };

  return (
    <Screen class="with-side roomy" caption={caption()} last={last} dwellMs={2200}>
      <div class={solved ? "card" : "card centred"}>
        <Pending state={solving.value} />
        {stoneDraft.value.misere && (
          <Button onClick={() => editStones(() => ({ misere: false }))}>{say.useNormalPlay}</Button>
        )}
        {solved && sum && (
          <>
            <DpTable
              numeric
              cells={sum.lastCell + 1}
              filled={Math.min(sum.lastCell + 1, Math.floor(step / 2))}
              values={(from, to) => solved.cells(from, to)}
              current={cell}
              arcs={
                work && cell !== undefined
                  ? { from: cell, looks: work.looks.map((look) => ({ ...look, state: "seen" })) }
                  : undefined
              }
              mark={(position) => step > lastMex && piles.value.includes(String(position)) && "window"}
            />
            <p class="hint">{say.grundyLegend}</p>
          </>
        )}
      </div>
      <PileList sum={sum} />
    </Screen>
  );
}

function PileList({ sum }: { sum: PileSum | undefined }): JSX.Element {
  const say = experimentWords();
  const all = piles.value;
  const digits = Math.max(2, ...(sum?.values ?? []).map((value) => value.toString(2).length));
  const shown = (value: number | undefined): string =>
    value === undefined ? "" : `${value} = ${value.toString(2).padStart(digits, "0")}₂`;
  const change = (typed: string[]): void => {
    const failure = setPiles(typed);
    if (failure) notify({ failure });
  };
  return (
    <section class="card side" aria-label={say.piles}>
      <ol class="pile-list">
        {all.map((pile, index) => (
          <li key={index} class={sum?.winning?.pile === index + 1 ? "chosen" : undefined}>
            <Field
              label={say.pile(index + 1)}
              class="wide"
              stepper
              value={pile}
              commit={(text) => setPiles(all.with(index, text))}
            />
            <code>{shown(sum?.values[index])}</code>
            <IconButton
              icon="close"
              label={say.removePile(index + 1)}
              idle={all.length === 1}
              onClick={() => change(all.toSpliced(index, 1))}
            />
          </li>
        ))}
      </ol>
      <div class="pile-sum">
        <Button label={say.addPile} onClick={() => change([...all, "3"])}>
          <Icon name="plus" />
        </Button>
        <code>{sum && `XOR ${shown(sum.sum)}`}</code>
      </div>
      {sum && !isAnswerHidden.value && (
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

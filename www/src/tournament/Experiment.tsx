import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Gesture } from "../core";
import { resultOf, task } from "../core/task";
import { Screen } from "../player/Screen";
import { waitingCaption } from "../player/Waiting";
import { openMode } from "../state/modes";
import { isAwaitingReveal } from "../state/presenting";
import { tournamentDraft } from "../state/work";
import { Button } from "../ui/Button";
import { Pending } from "../ui/Pending";
import { editorWords } from "../words/editor";
import { labWords } from "../words/laboratory";
import { tournamentWords } from "../words/tournament";
import { Findings } from "./Findings";
import { GenerateDialog } from "./GenerateDialog";
import { Graph } from "./Graph";
import { game, verdict } from "./game";
import { Lanes } from "./Lanes";
import { changePair, MatchupCard } from "./MatchupCard";

const flipping = task("findFlips", () => [tournamentDraft.value] as const);
const flipList = resultOf(flipping);
const flips = computed(() => {
  const pairs = flipList.value ?? [];
  return new Set(
    Array.from({ length: pairs.length / 2 }, (_, index) => `${pairs[2 * index]} ${pairs[2 * index + 1]}`),
  );
});

/** Change the table, and see at once what that does. */
export function Experiment(): JSX.Element {
  const say = labWords();
  const [isGenerating, setGenerating] = useState(false);
  const [found, isHidden] = [flips.value, isAwaitingReveal.value];
  const isFlip = (first: Gesture, second: Gesture): boolean =>
    !isHidden && found.has(`${Math.min(first, second)} ${Math.max(first, second)}`);
  const finding =
    flipList.value && verdict.value
      ? say.flips(found.size, verdict.value.winnable)
      : waitingCaption(flipping.value);
  const actions = (
    <>
      <Button class="primary" onClick={() => setGenerating(true)}>
        {say.generate}
      </Button>
      {!isHidden && verdict.value?.winnable === false && (
        <Button onClick={() => openMode("tournament", "why")}>{say.whyNot}</Button>
      )}
      <Pending state={flipping.value} />
    </>
  );
  return (
    <Screen class="lab" caption={isHidden ? tournamentWords().canShe : finding} actions={actions}>
      <MatchupCard lit={undefined} isFlip={isFlip} />
      <div class="card lab-graph">
        <Graph lit={undefined} isFlip={isFlip} onPair={changePair} />
        <p class="hint">{editorWords().graphHint}</p>
        <Lanes frame={game.value.frame([], 0)} lit={undefined} hideCursors />
      </div>
      {isHidden ? <p class="card centred unrevealed">?</p> : <Findings />}
      {isGenerating && <GenerateDialog onClose={() => setGenerating(false)} />}
    </Screen>
  );
}

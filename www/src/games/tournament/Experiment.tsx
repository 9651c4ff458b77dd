import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { BalanceFrame, ExperimentFrame, Flips, Gesture, SeatsFrame, Task } from "../../platform/core";
import { resultOf } from "../../platform/store";
import { isNarrow } from "../../platform/viewport";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { classes } from "../../ui/helpers";
import { Pending, useIsRunning, useWaitingCaption } from "../../ui/Pending";
import { Screen } from "../../ui/player/Screen";
import { useLatest } from "../../ui/useLatest";
import { Balance, findingSentence } from "./Balance";
import { EveningFlips } from "./EveningFlips";
import { Findings } from "./Findings";
import { GenerateDialog } from "./GenerateDialog";
import { Graph } from "./Graph";
import { type Highlights, type Pair, useTournament } from "./game";
import { Lanes } from "./Lanes";
import { MatchupCard } from "./MatchupCard";
import { MixBars } from "./MixBars";
import { InformedChance, Seats, seatsSentence } from "./Seats";
import { useBaseline } from "./useBaseline";
import { balanceWords } from "./words/balance";
import { editorWords } from "./words/editor";
import { experimentWords } from "./words/experiment";
import { tournamentWords } from "./words/tournament";

/** What one topic puts on the screen. */
interface Shown {
  caption: string;
  highlights?: Highlights;
  follow?: Pair;
  /** Beside the matrix, or on a phone above it. */
  panel: ComponentChildren;
  /** What the stage has no room for. */
  below?: ComponentChildren;
}

/** Change the table, and see at once what that does. */
export function Experiment({ frame }: { frame: ExperimentFrame }): JSX.Element {
  const [say, game] = [experimentWords(), useTournament()];
  const [isGenerating, setGenerating] = useState(false);
  const { answer, isAwaitingReveal: isHidden } = game.store.frame.value;
  const { topic } = frame;
  const balance = useBalance(topic.kind === "balance" ? topic.value : undefined);
  const seats = useSeats(topic.kind === "seats" ? topic.value : undefined);
  const plans = usePlans(frame, topic.kind === "plans" ? topic.value : undefined, isHidden);
  const question = topic.kind === "plans" ? tournamentWords().canShe : balanceWords().questions[topic.kind];
  const hidden: Shown = { caption: question, panel: <p class="centred unrevealed">?</p> };
  const { caption, highlights, follow, panel, below } =
    isHidden && topic.kind !== "plans" ? hidden : { balance, seats, plans }[topic.kind];

  const generate = (
    <Button class="primary" onClick={() => setGenerating(true)}>
      {say.generate}
    </Button>
  );
  const actions = topic.kind === "plans" && (
    <>
      {generate}
      {!isHidden && resultOf(answer) === "lose" && (
        <Button onClick={() => game.store.send({ openMode: "why" })}>{say.whyNot}</Button>
      )}
      <Pending task={topic.value} />
    </>
  );
  const matchups = (
    <MatchupCard
      key="matchups"
      {...highlights}
      hasGraphBeside={topic.kind === "plans"}
      follow={game.keepsPlace.value ? undefined : follow}
    />
  );
  const isMatrixBelow = isNarrow.value && topic.kind === "seats";
  const aside = (
    <>
      {below && <div class={`card below ${topic.kind}`}>{below}</div>}
      {isMatrixBelow && matchups}
      {isHidden ? (
        <p class="card centred unrevealed">?</p>
      ) : (
        <Findings frame={frame}>{!actions && generate}</Findings>
      )}
    </>
  );
  return (
    <Screen
      class={`experiment of-${topic.kind}`}
      caption={isHidden ? question : caption}
      dwellMs={160}
      actions={topic.kind === "seats" ? undefined : actions}
      aside={aside}
    >
      {!isMatrixBelow && matchups}
      <section
        key="topic"
        class={classes("card topic", topic.kind)}
        aria-label={balanceWords().topics[topic.kind]}
      >
        <Choice
          label={balanceWords().topic}
          hideLabel
          value={topic.kind}
          options={balanceWords().topics}
          onChange={(chosen) => game.act({ experiment: { topic: chosen } })}
        />
        {panel}
      </section>
      {isGenerating && <GenerateDialog onClose={() => setGenerating(false)} />}
    </Screen>
  );
}

function useBalance(task: Task<BalanceFrame> | undefined): Shown {
  const game = useTournament();
  const [latest, waiting, isStale] = [useLatest(resultOf(task)), useWaitingCaption(task), useIsRunning(task)];
  // While a worker weighs an edit the old bars stay, so that the new ones can be seen to move.
  const frame = isStale && latest?.records.length === game.labels.value.length ? latest : resultOf(task);
  const baseline = useBaseline(resultOf(task));
  if (!frame) return { caption: waiting, panel: <Pending task={task} /> };
  const { rows, columns } = frame.evidence;
  const isEvidence = (row: Gesture, column: Gesture): boolean =>
    !isStale && rows.includes(row) && columns.includes(column);
  const dimmed = (children: ComponentChildren): JSX.Element => (
    <div class="balance-body" aria-busy={isStale}>
      {children}
    </div>
  );
  return {
    caption: isStale ? waiting : findingSentence(game, frame),
    highlights: { isEvidence },
    follow: rows[0] === undefined ? undefined : [rows[0], columns[0] ?? 0],
    panel: dimmed(
      isNarrow.value ? (
        <MixBars frame={frame} baseline={baseline} isBrief />
      ) : (
        <Balance frame={frame} baseline={baseline} />
      ),
    ),
    below: dimmed(
      <>
        {isNarrow.value && <Balance frame={frame} baseline={baseline} />}
        <EveningFlips evening={frame.evening} />
      </>,
    ),
  };
}

function useSeats(frame: SeatsFrame | undefined): Shown {
  const [chances, waiting] = [resultOf(frame?.chances), useWaitingCaption(frame?.chances)];
  const informed = resultOf(frame?.informed);
  const knowing = informed ? <InformedChance informed={informed} /> : <Pending task={frame?.informed} />;
  return {
    caption: chances ? seatsSentence(chances) : waiting,
    panel: frame && (
      <>
        <Seats frame={frame} />
        {!isNarrow.value && knowing}
      </>
    ),
    below: isNarrow.value && knowing,
  };
}

function usePlans({ opening }: ExperimentFrame, task: Task<Flips> | undefined, isHidden: boolean): Shown {
  const [flips, waiting] = [isHidden ? undefined : resultOf(task), useWaitingCaption(task)];
  const size = useTournament().labels.value.length;
  const marked = new Set(flips?.pairs.map(([first, second]) => first * size + second));
  const isFlip = (first: Gesture, second: Gesture): boolean =>
    marked.has(Math.min(first, second) * size + Math.max(first, second));
  const graph = (
    <>
      <Graph isFlip={isFlip} />
      <p class="hint">{editorWords().graphHint}</p>
      <Lanes frame={opening} lit={undefined} hideCursors />
    </>
  );
  return {
    caption: flips ? experimentWords().flips(flips.pairs.length, flips.isWinnable) : waiting,
    highlights: { isFlip },
    follow: flips?.pairs[0],
    panel: !isNarrow.value && graph,
    below: isNarrow.value && graph,
  };
}

import { computed } from "@preact/signals";
import type { JSX } from "preact";
import type { Proof } from "../core";
import { task } from "../core/task";
import { Screen } from "../player/Screen";
import { stepWithin } from "../player/timeline";
import { Waiting } from "../player/Waiting";
import { numberOption, restartWith } from "../state/modes";
import { stoneDraft } from "../state/work";
import { Slider } from "../ui/Slider";
import { patternWords } from "../words/pattern";
import { DpTable } from "./DpTable";
import { solvedBy } from "./game";
import { Legend } from "./Legend";
import { Overview } from "./Overview";

const WIDEST = 60;
const STEPS = ["search", "window", "recurs", "period", "arithmetic"] as const;
type Step = (typeof STEPS)[number];

// Apart from the pile, so that typing a new one doesn't start the search again.
const moves = computed(() => stoneDraft.value.moves);
const misere = computed(() => stoneDraft.value.misere);
const surveying = task(
  "surveyStones",
  () => [{ pile: "0", moves: moves.value, misere: misere.value }] as const,
);
const surveyed = solvedBy(surveying);

/** Find the period by eye, then prove it and use it. */
export function Pattern(): JSX.Element {
  const say = patternWords();
  if (!surveyed.value) return <Waiting state={surveying.value} />;
  const { game, lastCell } = surveyed.value;
  const proof = game.proof(stoneDraft.value);
  const last = proof ? STEPS.length - 1 : 1;
  const step = STEPS[stepWithin(last)] ?? "search";
  const period = proof?.period.period;
  const chosenWidth = numberOption("width", 10, 2, WIDEST);
  // The proof reads best with its two windows one above the other.
  const width =
    step !== "search" && period && period <= WIDEST && chosenWidth % period !== 0
      ? period * Math.ceil(5 / period)
      : chosenWidth;
  const cell = numberOption("cell", -1, 0, lastCell);
  const shown = proof && step !== "search" ? highlights(proof, step) : undefined;
  const followed = shown ? shown.follow : cell;

  const caption =
    step === "search"
      ? period && width % period === 0
        ? say.linedUp(width)
        : say.drag
      : proof
        ? say[proof.window === undefined ? "powers" : "steps"][step](proof, stoneDraft.value.pile)
        : /^\d/.test(moves.value)
          ? say.notFound
          : say.endless;
  return (
    <Screen class="halves" caption={caption} last={last} dwellMs={5000}>
      <div class="card">
        <div class="field slider">
          <span>{say.width}</span>
          <Slider
            label={say.width}
            value={width}
            least={2}
            most={WIDEST}
            onChange={(next) => restartWith({ width: next })}
          />
          <b>{width}</b>
        </div>
        <DpTable
          cells={lastCell + 1}
          filled={lastCell + 1}
          values={(from, to) => game.cells(from, to)}
          width={width}
          current={followed >= 0 && followed <= lastCell ? followed : undefined}
          mark={shown && ((position) => (shown.has(position) ? "window" : "dim"))}
        />
        <Legend />
      </div>
      <Overview
        game={game}
        cells={lastCell + 1}
        width={width}
        cell={cell}
        onCell={(picked) => restartWith({ cell: picked })}
      />
    </Screen>
  );
}

/** The cells that a step of the proof is about, and the one to bring into view. */
function highlights(
  { period: { preperiod, period }, window = period, twin }: Proof,
  step: Step,
): { has: (cell: number) => boolean; follow: number } {
  const within = (from: number, length: number, cell: number): boolean =>
    cell >= from && cell < from + length;
  if (step === "window") return { has: (cell) => within(preperiod, window, cell), follow: preperiod };
  if (step === "recurs")
    return {
      has: (cell) => within(preperiod, window, cell) || within(preperiod + period, window, cell),
      follow: preperiod + period,
    };
  if (step === "period") return { has: (cell) => within(preperiod, period, cell), follow: preperiod };
  return { has: (cell) => cell >= twin && (cell - twin) % period === 0, follow: twin };
}

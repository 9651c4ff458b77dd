import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Draft, Gesture } from "../core";
import { resultOf, task } from "../core/task";
import { openMode } from "../state/modes";
import { tournamentDraft } from "../state/work";
import { Button } from "../ui/Button";
import { IconButton } from "../ui/Icon";
import { Pending } from "../ui/Pending";
import { explain } from "../words/faults";
import { labWords } from "../words/laboratory";
import { grouped } from "../words/numbers";
import { GestureMark } from "./GestureMark";
import { editOrNotify, game, nameOf, verdict } from "./game";
import { CELL_CLASSES } from "./MatrixRow";

const counting = task("countPlans", () => [tournamentDraft.value] as const);
const answering = task("answersByWins", () => [tournamentDraft.value] as const);

/** The plan asked for: the one next to `from`, and its place in dictionary order. */
const request = signal<{ draft: Draft; from: Gesture[]; forwards: boolean; number: number } | undefined>(
  undefined,
);
const currentRequest = () => (request.value?.draft === tournamentDraft.value ? request.value : undefined);
const browsing = task(
  "neighbouringPlan",
  () => [tournamentDraft.value, currentRequest()?.from ?? [], currentRequest()?.forwards ?? true] as const,
);
const browsed = resultOf(browsing);

/** What there is to know about the current tournament. */
export function Findings(): JSX.Element {
  const say = labWords();
  const [count, answers] = [counting.value, answering.value];
  const isJudges = game.value.isWithinJudgesLimits();
  return (
    <section class="card findings" aria-label={say.findings}>
      <p class={isJudges ? "badge win" : "badge"} title={say.judgesLimits}>
        {isJudges ? say.withinLimits : say.beyondLimits}
      </p>
      {count.kind === "done" ? (
        <dl>
          <dt>{say.plans}</dt>
          <dd>{grouped(count.value.plans)}</dd>
          <dt>{say.chance}</dt>
          <dd>
            {Number((100 * count.value.chance).toPrecision(3))}%{" "}
            <small>{say.orders(count.value.winningOrders, count.value.orders)}</small>
          </dd>
        </dl>
      ) : count.kind === "failed" && count.failure.kind === "badInput" ? (
        <p class="hint">{explain(count.failure)}</p>
      ) : (
        <Pending state={count} />
      )}
      <Plans />
      <h2>{say.eachK}</h2>
      <Pending state={answers} />
      <div class="row each-k">
        {answers.kind === "done" &&
          Array.from(answers.value, (answer, index) => (
            <Button
              key={index}
              class={`matchup ${CELL_CLASSES[[0, 2, 1][answer] ?? 1]}`}
              label={`K = ${index + 1}: ${say.answers[answer]}`}
              pressed={index + 1 === tournamentDraft.value.wins}
              onClick={() => editOrNotify({ wins: String(index + 1) })}
            >
              {index + 1}
            </Button>
          ))}
      </div>
    </section>
  );
}

function Plans(): JSX.Element | null {
  const say = labWords();
  if (!verdict.value?.winnable) return null;
  const asked = currentRequest();
  const plan = asked ? Array.from(browsed.value ?? []) : verdict.value.throws;
  const isPastEnd = asked && browsed.value?.length === 0;
  const number = asked?.number ?? 0;
  const browse = (forwards: boolean): void => {
    const next = {
      draft: tournamentDraft.value,
      from: asked ? plan : [],
      forwards,
      number: number + (forwards ? 1 : -1),
    };
    request.value = isPastEnd || next.number === 0 ? undefined : next;
  };
  const rounds = game.value.frame(plan, game.value.lastStep(plan)).log.length;
  return (
    <>
      <div class="row spread">
        <h2>
          {isPastEnd
            ? say.noMore
            : asked
              ? say.plan(number, rounds)
              : verdict.value.best
                ? say.shortest(rounds)
                : say.shortestFound(rounds)}
        </h2>
        <div>
          <IconButton icon="back" label={say.previous} idle={!asked} onClick={() => browse(false)} />
          <IconButton
            icon="next"
            label={say.next}
            idle={asked && !browsed.value}
            onClick={() => browse(true)}
          />
          <IconButton
            icon="play"
            label={say.watch}
            idle={plan.length === 0}
            onClick={() => openMode("tournament", "watch", { taken: String(plan) })}
          />
        </div>
      </div>
      {asked && <Pending state={browsing.value} />}
      <ol class="row plan">
        {plan.map((gesture) => (
          <li key={gesture} class="chip" title={nameOf(gesture)}>
            <GestureMark gesture={gesture} />
            <span class="unseen">{nameOf(gesture)}</span>
          </li>
        ))}
      </ol>
    </>
  );
}

import type { ComponentChildren, JSX } from "preact";
import type { ExperimentFrame, Plans } from "../../platform/core";
import { resultOf } from "../../platform/store";
import { Button } from "../../ui/Button";
import { IconButton } from "../../ui/Icon";
import { Pending } from "../../ui/Pending";
import { explain } from "../../words/errors";
import { grouped } from "../../words/numbers";
import { GestureMark } from "./GestureMark";
import { useTournament } from "./game";
import { editorWords } from "./words/editor";
import { experimentWords } from "./words/experiment";

/** What there is to know about the current tournament. */
export function Findings({
  frame: { isWithinJudgesLimits, count, eachK, plans },
  children,
}: {
  frame: ExperimentFrame;
  children: ComponentChildren;
}): JSX.Element {
  const [say, game] = [experimentWords(), useTournament()];
  return (
    <section class="card findings" aria-label={say.findings}>
      <div class="row spread">
        <h3>{say.withSequences}</h3>
        <IconButton icon="shuffle" label={editorWords().shuffle} repeats onClick={() => game.shuffle()} />
      </div>
      <p class="hint">{say.whoSheIs}</p>
      <p class={isWithinJudgesLimits ? "badge win" : "badge"} title={say.judgesLimits}>
        {isWithinJudgesLimits ? say.withinLimits : say.beyondLimits}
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
      ) : count.kind === "failed" && count.error.kind === "badInput" ? (
        <p class="hint">{explain(count.error)}</p>
      ) : (
        <Pending task={count} />
      )}
      {plans && <PlanBrowser plans={plans} />}
      <h2>{say.eachK}</h2>
      <Pending task={eachK} />
      <div class="row each-k">
        {resultOf(eachK)?.map(({ wins, outcome }) => (
          <Button
            key={wins}
            class={`matchup ${outcome ?? "tie"}`}
            label={`K = ${wins}: ${say.answers[outcome ?? "undecided"]}`}
            pressed={wins === game.view.value.wins}
            onClick={() => game.change({ wins: String(wins) })}
          >
            {wins}
          </Button>
        ))}
      </div>
      {children}
    </section>
  );
}

function PlanBrowser({ plans: { number, isBest, plan: finding } }: { plans: Plans }): JSX.Element {
  const [say, game] = [experimentWords(), useTournament()];
  const [plan, isFound] = [resultOf(finding), finding.kind === "done"];
  const browse = (forward: boolean) => (): void =>
    game.act({ experiment: { browse: { from: number, forward } } });
  const title = (): string => {
    if (!plan) return isFound ? say.noMore : "…";
    return number > 0
      ? say.plan(number, plan.rounds)
      : (isBest ? say.shortest : say.shortestFound)(plan.rounds);
  };
  return (
    <>
      <div class="row spread">
        <h2>{title()}</h2>
        <div>
          <IconButton
            icon="back"
            label={say.previous}
            disabled={number === 0 || !isFound}
            repeats
            onClick={browse(false)}
          />
          <IconButton icon="next" label={say.next} disabled={!isFound} repeats onClick={browse(true)} />
          <IconButton
            icon="play"
            label={say.watch}
            disabled={!plan}
            onClick={() => game.act({ experiment: "watchPlan" })}
          />
        </div>
      </div>
      <Pending task={finding} />
      <ol class="row plan">
        {plan?.throws.map((gesture) => (
          <li key={gesture} class="chip" title={game.nameOf(gesture)}>
            <GestureMark gesture={gesture} />
            <span class="unseen">{game.nameOf(gesture)}</span>
          </li>
        ))}
      </ol>
      {plan && plan.throws.length < plan.rounds && (
        <p class="hint">{say.sitsOut(plan.throws.length, plan.rounds - plan.throws.length)}</p>
      )}
    </>
  );
}

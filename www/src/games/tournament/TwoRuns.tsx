// A tournament by the right rules, beside the same throws under a wrong one.

import type { JSX } from "preact";
import type { Divergence, Run } from "../../platform/core";
import { debugWords } from "../../words/debug";
import { people } from "../../words/people";
import { Log } from "./Log";

interface Props {
  runs: Divergence;
  /** How many rounds are shown. */
  step: number;
  isAnswerHidden?: boolean;
  /** No mistake is known, so only the right rules are played. */
  isAlone?: boolean;
}

export function TwoRuns({ runs, step, isAnswerHidden, isAlone }: Props): JSX.Element {
  const [say, last] = [debugWords(), runs.agreed + 1];
  const column = (title: string, run: Run): JSX.Element => (
    <div class={runs.parts && step === last && run.rounds.length >= last ? "parted" : undefined}>
      <Log
        title={isAnswerHidden ? title : `${title}: ${Number(run.winnable)}`}
        rounds={run.rounds.slice(0, step)}
      />
    </div>
  );
  return (
    <div class="two-runs" style={{ "--rounds": last }}>
      {column(say.rightAnswer, runs.right)}
      {!isAlone && column(say.wrongAnswer, runs.wrong)}
    </div>
  );
}

export function conclusion({ right, wrong, agreed, parts }: Divergence): string {
  const say = debugWords();
  if (!parts) return say.neverParts;
  const told = ({ rounds }: Run): string | undefined => {
    const round = rounds[agreed];
    return round && say.beats(people()[round.winner.player], people()[round.loser.player], round.tie);
  };
  const where = told(right) || told(wrong) ? say.partAt(agreed + 1, told(right), told(wrong)) : say.partAtEnd;
  return `${where} ${right.winnable === wrong.winnable ? say.sameAnswer : say.answers(Number(right.winnable), Number(wrong.winnable))}`;
}

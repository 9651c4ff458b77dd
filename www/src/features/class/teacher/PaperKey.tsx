// The printed key: what holds for every sheet, and then a row for each.

import type { JSX } from "preact";
import type { TaskView } from "../../../platform/core";
import { resultWords } from "../words/results";
import { cellMovesText, paperKeyText, shareMoves } from "./keys";

interface Props {
  sheets: TaskView[][];
  isVaried: boolean[];
  title: string;
}

export function PaperKey({ sheets, isVaried, title }: Props): JSX.Element {
  const say = resultWords();
  const variants = isVaried.map((_, task) => sheets.flatMap((tasks) => tasks[task] ?? []));
  const isShared = variants.map(shareMoves);
  const forAll = (task: TaskView, index: number): string => {
    if (!isVaried[index]) return paperKeyText(task, true);
    return isShared[index] ? cellMovesText(variants[index] ?? []) : "";
  };
  const forOne = (task: TaskView, index: number): string =>
    isVaried[index] ? paperKeyText(task, !isShared[index]) : "";
  return (
    <article class="sheet answer-key">
      <p class="sheet-head">
        <b>
          {title} · {say.sides.key}
        </b>
      </p>
      <p class="hint">
        {(["table", "trace"] as const)
          .filter((kind) => sheets[0]?.some((task) => task.kind === kind))
          .map((kind) => say.keyLegends[kind])
          .join(" ")}
      </p>
      <dl>
        <Row name={say.forAll} answers={sheets[0]?.map(forAll) ?? []} />
        {sheets.map((tasks, index) => (
          <Row key={index} name={say.sheet(index + 1)} answers={tasks.map(forOne)} />
        ))}
      </dl>
    </article>
  );
}

/** There is an answer for each task, empty where another row has it. */
function Row({ name, answers }: { name: string; answers: string[] }): JSX.Element | null {
  if (!answers.some(Boolean)) return null;
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        {answers.map(
          (answer, task) =>
            answer && (
              <span key={task}>
                <span class="key-number">
                  <b>{task + 1}</b>&nbsp;
                </span>
                {answer}{" "}
              </span>
            ),
        )}
      </dd>
    </div>
  );
}

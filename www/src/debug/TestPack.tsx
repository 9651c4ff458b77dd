import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { stonePresets } from "../core";
import { resultOf, task } from "../core/task";
import { Screen } from "../player/Screen";
import { waitingCaption } from "../player/Waiting";
import { openLink } from "../state/address";
import { lesson, options, setOptions } from "../state/modes";
import { Button } from "../ui/Button";
import { Select } from "../ui/Choice";
import { CopyBox } from "../ui/CopyBox";
import { Pending } from "../ui/Pending";
import { debugWords } from "../words/debug";
import { describe, type ToolProps } from "./Mistakes";

const problems = computed(() =>
  lesson.value === "stones" ? stonePresets().map(({ name }) => name) : ["boj-16986"],
);
const problem = computed(
  () =>
    problems.value.find((name) => name === options.value.problem) ??
    (lesson.value === "stones" ? "boj-9657" : "boj-16986"),
);
const outputs = signal("");
const packing = task("judgePack", () => [problem.value, ""] as const);
const pack = resultOf(packing);
const judging = task("judgePack", () => [problem.value, outputs.value] as const);
const judged = resultOf(judging);

/** Inputs to run by hand, and the same diagnosis as `winlose check` gives. */
export function TestPack({ tools }: ToolProps): JSX.Element {
  const say = debugWords();
  const inputs = pack.value?.inputs ?? [];
  const failure = judged.value?.failure;
  const caption = (): string => {
    if (!judged.value) return waitingCaption(judging.value);
    const { given, inputs: all } = judged.value;
    if (given !== all.length) return say.runThese(all.length, given);
    return failure
      ? say.failed(
          failure.number,
          failure.expected,
          failure.actual,
          failure.mistake && describe(failure.mistake),
        )
      : say.passed(given);
  };
  const actions = (
    <Button class="primary" idle={!failure} onClick={() => failure && openLink(failure.link)}>
      {say.replay}
    </Button>
  );
  return (
    <Screen class="single" caption={caption()} actions={actions}>
      <div class="card">
        <div class="row">
          {tools}
          <Select
            label={say.problem}
            value={problem.value}
            options={Object.fromEntries(problems.value.map((name) => [name, name]))}
            onChange={(name) => setOptions({ problem: name })}
          />
        </div>
        <Pending state={packing.value} />
        <div class="two-runs">
          <div class="pack">
            {inputs.map((input, index) => (
              <CopyBox
                key={index}
                label={say.input(index + 1)}
                text={input}
                rows={input.trim().split("\n").length}
              />
            ))}
          </div>
          <textarea
            aria-label={say.outputs}
            placeholder={say.outputs}
            value={outputs.value}
            onInput={(event) => {
              outputs.value = event.currentTarget.value;
            }}
          />
        </div>
      </div>
    </Screen>
  );
}

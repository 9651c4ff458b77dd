import type { JSX } from "preact";
import type { TaskState } from "../core/task";
import { Pending } from "../ui/Pending";
import { shellWords } from "../words/shell";
import { Screen } from "./Screen";

export function waitingCaption(state: TaskState<unknown>): string {
  return state.kind === "running" ? shellWords().working : shellWords().noAnswer;
}

/** The screen of a mode that has nothing to show until a task is done. */
export function Waiting({ state }: { state: TaskState<unknown> }): JSX.Element {
  return (
    <Screen class="single" caption={waitingCaption(state)}>
      <div class="card centred">
        <Pending state={state} />
      </div>
    </Screen>
  );
}

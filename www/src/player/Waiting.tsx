import type { JSX } from "preact";
import type { TaskState } from "../core/task";
import { Pending } from "../ui/Pending";
import { shellWords } from "../words/shell";
import { Screen } from "./Screen";

/** The screen of a mode that has nothing to show until a task is done. */
export function Waiting({ state }: { state: TaskState<unknown> }): JSX.Element {
  const say = shellWords();
  return (
    <Screen class="single" caption={state.kind === "running" ? say.working : say.noAnswer}>
      <div class="card centred">
        <Pending state={state} />
      </div>
    </Screen>
  );
}

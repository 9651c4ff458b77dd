import type { JSX } from "preact";
import type { TaskState } from "../core/task";
import { explain } from "../words/faults";
import { shellWords } from "../words/shell";
import { Problems } from "./Problems";

/** Stands in for a result that isn't there: progress and Cancel, or why not and another try. */
export function Pending({ state }: { state: TaskState<unknown> }): JSX.Element | null {
  const say = shellWords();
  if (state.kind === "done") return null;
  if (state.kind === "running") {
    return (
      <div class="pending working">
        <progress aria-label={say.working} value={state.done > 0 ? state.done : undefined} />
        <button type="button" onClick={state.cancel}>
          {say.cancel}
        </button>
      </div>
    );
  }
  if (state.failure.kind === "badInput") return <Problems failure={state.failure} />;
  return (
    <div class="pending">
      <p>{explain(state.failure)}</p>
      {state.failure.kind !== "noPeriod" && (
        <button type="button" onClick={state.retry}>
          {say.retry}
        </button>
      )}
    </div>
  );
}

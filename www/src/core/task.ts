import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Failure, Result } from "./attempt";
import { Pace } from "./index";
import { type JobInput, type JobName, type JobOutput, type JobReply, type JobRequest, runJob } from "./jobs";
import { ownScript } from "./load";
import { hasJustRestarted } from "./recovery";

/** A job gets this long on the page's own thread before it moves to a worker. */
const QUICK_MS = 6;
/** After this the answer is "undecided", until the user asks to go on. */
const PATIENCE_MS = 20_000;

export type TaskState<T> =
  | { kind: "done"; value: T }
  | { kind: "running"; done: number; cancel: () => void }
  | { kind: "failed"; failure: Failure; retry: () => void };

let workerUrl: string | undefined;

/**
 * One job on one input. Its worker runs only while something watches `state`, and its result can
 * land nowhere else, so a late result never overwrites a newer edit.
 */
class Run<T> {
  readonly state: Signal<TaskState<T>>;
  private worker: Worker | undefined;
  private limitMs = PATIENCE_MS;

  constructor(
    private readonly name: JobName,
    private readonly input: readonly unknown[],
  ) {
    // The job that trapped would trap again. In a worker that leaves the page usable.
    const quick = hasJustRestarted() ? undefined : runJob<T>(name, input, new Pace(QUICK_MS));
    const isSettled = quick && (quick.ok || quick.failure.kind !== "undecided");
    this.state = signal(isSettled ? this.settled(quick) : this.running(0), {
      watched: () => this.start(),
      unwatched: () => this.stop(),
    });
  }

  private running(done: number): TaskState<T> {
    return {
      kind: "running",
      done,
      cancel: () => this.finish({ ok: false, failure: { kind: "undecided" } }),
    };
  }

  private settled(result: Result<T>): TaskState<T> {
    if (result.ok) return { kind: "done", value: result.value };
    const retry = (): void => {
      this.limitMs = Number.POSITIVE_INFINITY;
      this.state.value = this.running(0);
      this.start();
    };
    return { kind: "failed", failure: result.failure, retry };
  }

  private start(): void {
    if (this.worker || this.state.peek().kind !== "running") return;
    // A classic worker from a blob is the only kind that a page opened from disk may start.
    workerUrl ??= URL.createObjectURL(new Blob([ownScript.text], { type: "text/javascript" }));
    this.worker = new Worker(workerUrl);
    this.worker.onmessage = ({ data }: MessageEvent<JobReply<T>>) => {
      if (typeof data === "number") this.state.value = this.running(data);
      else this.finish(data);
    };
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.finish({ ok: false, failure: { kind: "crashed" } });
    };
    const { name, input, limitMs } = this;
    this.worker.postMessage({ core: ownScript.core, name, input, limitMs } satisfies JobRequest);
  }

  private stop(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  private finish(result: Result<T>): void {
    this.stop();
    this.state.value = this.settled(result);
  }
}

export type Task<T> = ReadonlySignal<TaskState<T>>;

/** The state of a job, kept in step with the signals that `input` reads. */
export function task<Name extends JobName>(
  name: Name,
  input: () => Readonly<JobInput<Name>>,
): Task<JobOutput<Name>> {
  const run = computed(() => new Run<JobOutput<Name>>(name, input()));
  return computed(() => run.value.state.value);
}

/** A task's value, once it has one. */
export function resultOf<T>(state: Task<T>): ReadonlySignal<T | undefined> {
  return computed(() => (state.value.kind === "done" ? state.value.value : undefined));
}

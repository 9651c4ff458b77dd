// Runs in workers the jobs that a workspace has left waiting.

import { signal } from "@preact/signals";
import type { JobId, Workspace } from "./core";
import type { PageError, Result } from "./errors";
import { ownScript } from "./load";
import { runPython } from "./python/interpreter";
import type { Sample } from "./warming";
import type { JobReply, JobRequest } from "./worker";

/** After this the answer is "undecided", until the user asks to go on. */
const TIMEOUT_MS = 20_000;

export type JobStatus = { kind: "running"; done: number } | { kind: "failed"; error: PageError };

const STARTING: JobStatus = { kind: "running", done: 0 };

interface Run {
  /** Ends its worker, and any program that it is running. */
  stop?: AbortController;
  /** Each is told when the job ends, or fails. */
  holders: Set<(error?: PageError) => void>;
}

let workerUrl: string | undefined;

function newWorker(): Worker {
  // A classic worker from a blob is the only kind that a page opened from disk may start.
  workerUrl ??= URL.createObjectURL(new Blob([ownScript.text], { type: "text/javascript" }));
  return new Worker(workerUrl);
}

export function warmUpInWorker(sample: Sample): void {
  newWorker().postMessage({ core: ownScript.core, sample } satisfies JobRequest);
}

export class Jobs {
  private readonly runs = new Map<JobId, Run>();
  private readonly statuses = signal<Record<JobId, JobStatus>>({});

  constructor(
    private readonly workspace: Workspace,
    private readonly onFinish: () => void,
  ) {}

  status(job: JobId): JobStatus {
    return this.statuses.value[job] ?? STARTING;
  }

  /** A job runs only while something holds it. Gives the function that lets go. */
  hold(job: JobId, onEnd: (error?: PageError) => void = () => {}): () => void {
    const run = this.runs.get(job) ?? { holders: new Set() };
    run.holders.add(onEnd);
    if (!this.runs.has(job)) {
      this.runs.set(job, run);
      this.start(job, TIMEOUT_MS);
    }
    return () => {
      run.holders.delete(onEnd);
      if (run.holders.size > 0) return;
      run.stop?.abort();
      this.runs.delete(job);
      const { [job]: _, ...others } = this.statuses.peek();
      this.statuses.value = others;
    };
  }

  /** Holds a job until it ends. Gives why it failed, if it did. */
  async awaited(job: JobId): Promise<PageError | undefined> {
    let release = (): void => {};
    const error = await new Promise<PageError | undefined>((end) => {
      release = this.hold(job, end);
    });
    release();
    return error;
  }

  cancel(job: JobId): void {
    this.end(job, { ok: false, error: { kind: "undecided" } });
  }

  retry(job: JobId): void {
    this.setStatus(job, STARTING);
    this.start(job, Number.POSITIVE_INFINITY);
  }

  private start(job: JobId, timeoutMs: number): void {
    const [run, request] = [this.runs.get(job), this.workspace.jobRequest(job)];
    if (!run || !request) return;
    const worker = newWorker();
    run.stop = new AbortController();
    const stopped = run.stop.signal;
    stopped.onabort = () => worker.terminate();
    worker.onmessage = ({ data }: MessageEvent<JobReply>) => {
      if ("done" in data) this.setStatus(job, { kind: "running", done: data.done });
      else if ("python" in data)
        runPython(data.python, stopped).then(
          (reply) => worker.postMessage(reply),
          () => stopped.aborted || this.end(job, { ok: false, error: { kind: "noPython" } }),
        );
      else this.end(job, data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      this.end(job, { ok: false, error: { kind: "crashed" } });
    };
    worker.postMessage({ core: ownScript.core, request, timeoutMs } satisfies JobRequest);
  }

  private end(job: JobId, result: Result<Uint8Array>): void {
    const run = this.runs.get(job);
    if (!run) return;
    run.stop?.abort();
    if (result.ok) this.workspace.finishJob(job, result.value);
    else this.setStatus(job, { kind: "failed", error: result.error });
    for (const onEnd of [...run.holders]) onEnd(result.ok ? undefined : result.error);
    if (result.ok) this.onFinish();
  }

  private setStatus(job: JobId, status: JobStatus): void {
    this.statuses.value = { ...this.statuses.peek(), [job]: status };
  }
}

// Runs one job. The page ends the worker afterwards, since wasm memory never shrinks.

import { initSync, type PythonReply, type PythonRequest, runJob } from "./core";
import { failure, type Result } from "./errors";
import { type Sample, warmUp } from "./warming";

export type JobRequest = { core: WebAssembly.Module } & (
  | { request: Uint8Array; timeoutMs: number }
  | { sample: Sample }
);

/** The share that is done so far, a program to run, and at last the result. */
export type JobReply = { done: number } | { python: PythonRequest } | Result<Uint8Array>;

const reply = (message: JobReply): void => self.postMessage(message);
const report = (done: number): void => reply({ done });

/** Python is in a worker of its own, which only the page can reach. */
function run(python: PythonRequest): Promise<PythonReply> {
  return new Promise((resolve) => {
    self.onmessage = ({ data }: MessageEvent<PythonReply>): void => resolve(data);
    reply({ python });
  });
}

export function serveJob(): void {
  self.onmessage = ({ data }: MessageEvent<JobRequest>): void => {
    initSync({ module: data.core });
    if ("sample" in data) {
      warmUp(data.sample);
      self.close();
      return;
    }
    runJob(data.request, data.timeoutMs, report, { run, report })
      .then((value): Result<Uint8Array> => ({ ok: true, value }), failure)
      .then(reply, reportError);
  };
}

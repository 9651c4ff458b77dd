// Runs one job. The page ends the worker afterwards, since wasm memory never shrinks.

import { initSync, Pace } from "./index";
import { type JobReply, type JobRequest, runJob } from "./jobs";

const reply = (message: JobReply<unknown>): void => self.postMessage(message);

export function serveJob(): void {
  self.onmessage = ({ data }: MessageEvent<JobRequest>): void => {
    initSync({ module: data.core });
    reply(runJob(data.name, data.input, new Pace(data.limitMs, reply)));
  };
}

import { attempt, type Result } from "./attempt";
import {
  answersByWins,
  compareStones,
  countPlans,
  countWork,
  findFlips,
  findHints,
  generateTournament,
  judgePack,
  makeWorksheets,
  neighbouringPlan,
  type Pace,
  partTables,
  partTournament,
  readDpArray,
  smallestShowing,
  solvePiles,
  solveStones,
  solveTournament,
  surveyStones,
  writeTable,
} from "./index";

/** The calls that may take longer than a frame. Each takes plain data and returns plain data. */
const JOBS = {
  solveStones,
  surveyStones,
  compareStones,
  solvePiles,
  solveTournament,
  answersByWins,
  countPlans,
  countWork,
  findFlips,
  findHints,
  generateTournament,
  neighbouringPlan,
  writeTable,
  makeWorksheets,
  judgePack,
  partTables,
  partTournament,
  readDpArray,
  smallestShowing,
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> =
  Parameters<(typeof JOBS)[Name]> extends [...infer Input, Pace] ? Input : never;
export type JobOutput<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;

export interface JobRequest {
  core: WebAssembly.Module;
  name: JobName;
  input: readonly unknown[];
  limitMs: number;
}

/** From a worker: the share that is done so far, and at last the result. */
export type JobReply<T> = number | Result<T>;

export function runJob<T>(name: JobName, input: readonly unknown[], pace: Pace): Result<T> {
  const job = JOBS[name] as (...input: unknown[]) => T;
  return attempt(() => job(...input, pace));
}

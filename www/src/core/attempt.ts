import type { Failure as CoreFailure } from "./index";

/** Why there is no result: the core's own reasons, or a fault in the page itself. */
export type Failure = CoreFailure | { kind: "crashed" };

export type Result<T> = { ok: true; value: T } | { ok: false; failure: Failure };

/** `undefined` if the core didn't throw this on purpose. */
export function failureOf(thrown: unknown): Failure | undefined {
  return typeof thrown === "object" && thrown !== null && "kind" in thrown
    ? (thrown as CoreFailure)
    : undefined;
}

/** Turns what a call to the core throws into a value. */
export function attempt<T>(call: () => T): Result<T> {
  try {
    return { ok: true, value: call() };
  } catch (thrown) {
    const failure = failureOf(thrown);
    if (failure) return { ok: false, failure };
    throw thrown;
  }
}

/** Hands a successful call's value to `use`, or else returns the failure. */
export function whenValid<T>(call: () => T, use: (value: T) => void): Failure | undefined {
  const result = attempt(call);
  if (!result.ok) return result.failure;
  use(result.value);
  return undefined;
}

// After a trap the wasm can't be trusted. The work is stored outside it, so the page starts afresh.

import { notify } from "../shell/notices";
import { load, store } from "../state/storage";

/** A second trap this soon would only come again, so it is reported instead. */
const SETTLED_MS = 5000;

export const hasJustRestarted = (): boolean => load("trapped", "sessionStorage") !== undefined;

export function recoverFromTraps(): void {
  const report = (): void => notify({ failure: { kind: "crashed" } });
  if (hasJustRestarted()) {
    report();
    setTimeout(() => store("trapped", undefined, "sessionStorage"), SETTLED_MS);
  }
  const recover = (thrown: unknown): void => {
    if (!(thrown instanceof WebAssembly.RuntimeError)) return;
    if (!hasJustRestarted() && store("trapped", "yes", "sessionStorage")) location.reload();
    else report();
  };
  addEventListener("error", ({ error }) => recover(error));
  addEventListener("unhandledrejection", ({ reason }) => recover(reason));
}

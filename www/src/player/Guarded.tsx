import type { ComponentChildren } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { Waiting } from "./Waiting";

/** A mode that fails to draw takes only its own screen with it, so the game can still be changed. */
export function Guarded({ children }: { children: ComponentChildren }): ComponentChildren {
  const [error, retry] = useErrorBoundary((thrown) => reportError(thrown));
  return error ? <Waiting state={{ kind: "failed", failure: { kind: "crashed" }, retry }} /> : children;
}

import { useLayoutEffect } from "preact/hooks";

/** For an effect that measures. By the next frame the layout is due anyway, so it is done only once. */
export function useBeforePaint(effect: () => void, inputs: readonly unknown[]): void {
  useLayoutEffect(() => {
    const frame = requestAnimationFrame(effect);
    return () => cancelAnimationFrame(frame);
  }, inputs);
}

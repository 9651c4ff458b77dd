import { computed, type ReadonlySignal } from "@preact/signals";

/** A derived object that lives in wasm memory. Each is freed when the next replaces it. */
export function owned<T extends { free(): void } | undefined>(create: () => T): ReadonlySignal<T> {
  let current: T | undefined;
  return computed(() => {
    const previous = current;
    current = create();
    // Not at once: views hold the old one until they have rendered again.
    if (previous) setTimeout(() => previous.free(), 200);
    return current;
  });
}

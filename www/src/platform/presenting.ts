import { effect } from "@preact/signals";
import type { Store } from "./store";

export function present(store: Store, isOn: boolean): void {
  store.send({ present: isOn });
  followView(store);
}

/** Fills the screen while presenting. A browser allows that only just after a press. */
export function followView(store: Store): void {
  // Phones and frames may refuse, and presenting works without it.
  if (store.frame.value.view === "present")
    document.documentElement.requestFullscreen?.().catch(() => undefined);
}

export function followFullscreen(store: Store): void {
  addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) store.sendQuietly({ present: false });
  });
  effect(() => {
    if (store.frame.value.view !== "present" && document.fullscreenElement) void document.exitFullscreen();
  });
}

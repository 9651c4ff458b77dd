import { computed, effect, signal } from "@preact/signals";
import { place, told } from "../guide/progress";
import { lastStep, step } from "../player/timeline";
import { view } from "./modes";
import { stoneDraft, tournamentDraft } from "./work";

const revealed = signal(false);

export function reveal(): void {
  revealed.value = true;
}

/** For the modes that are all answer. A guided scene decides for itself what to show. */
export const isAwaitingReveal = computed(() => view.value === "present" && !place.value && !revealed.value);

/** Whether the page should keep quiet about who wins. */
export const isAnswerHidden = computed((): boolean => {
  if (place.value) return told.value === undefined;
  const isAtEnd = lastStep.value > 0 && step.value >= lastStep.value;
  return view.value === "practice" || (isAwaitingReveal.value && !isAtEnd);
});

export function togglePresenting(): void {
  const isStarting = view.value !== "present";
  view.value = isStarting ? "present" : "";
  // Phones and frames may refuse, and presenting works without it.
  if (isStarting) document.documentElement.requestFullscreen?.().catch(() => undefined);
  else if (document.fullscreenElement) void document.exitFullscreen();
}

export function followPresenting(): void {
  effect(() => {
    void [stoneDraft.value, tournamentDraft.value, view.value];
    revealed.value = false;
  });
  addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement && view.value === "present") view.value = "";
  });
}

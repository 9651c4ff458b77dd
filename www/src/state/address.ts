// Keeps the address bar and the page's state in step.

import { batch, computed, effect } from "@preact/signals";
import { readLink, writeLink } from "../core";
import { whenValid } from "../core/attempt";
import { pause, seek, step } from "../player/timeline";
import { notify } from "../shell/notices";
import { lesson, mode, openMode, options } from "./modes";
import { linkLanguage } from "./preferences";
import { changeStones, stoneDraft } from "./work";

/** Browsers drop or refuse address changes that come in bursts. */
const QUIET_MS = 350;

const link = computed(() =>
  writeLink({
    lesson: lesson.value,
    language: linkLanguage.value,
    mode: mode.value === "watch" ? "" : mode.value,
    options: Object.entries(options.value),
    step: step.value,
    stones: stoneDraft.value,
  }),
);

function follow(): void {
  const failure = whenValid(
    () => readLink(location.hash),
    (target) =>
      batch(() => {
        linkLanguage.value = target.language;
        if (target.lesson === "stones") changeStones(target.stones);
        openMode(target.lesson, target.mode, Object.fromEntries(target.options));
        pause();
        seek(target.step);
      }),
  );
  notify(failure && { failure });
}

export function followAddress(): void {
  follow();
  addEventListener("hashchange", follow);
  effect(() => {
    void [mode.value, options.value, lesson.value, linkLanguage.value, step.value, stoneDraft.value];
    const timer = setTimeout(() => {
      try {
        history.replaceState(null, "", link.value);
      } catch {
        // The next change will try again.
      }
    }, QUIET_MS);
    return () => clearTimeout(timer);
  });
}

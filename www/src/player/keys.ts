import { goToEnd, rewind, stepBack, stepForward, togglePlaying } from "./timeline";

const ACTIONS: Record<string, () => void> = {
  ArrowRight: stepForward,
  ArrowLeft: stepBack,
  " ": togglePlaying,
  Home: rewind,
  End: goToEnd,
};

export function isTextField(target: EventTarget | null): boolean {
  return (
    target instanceof Element &&
    target.matches("textarea, input:not([type=range], [type=checkbox], [type=radio])")
  );
}

/** A key that a Korean input method is in the middle of using. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}

/** Whether the focused element uses this key itself. A grid says so by preventing the default. */
function isTaken({ target, key, defaultPrevented }: KeyboardEvent): boolean {
  if (defaultPrevented || isTextField(target)) return true;
  if (!(target instanceof Element)) return false;
  if (target.closest("dialog, select")) return true;
  return key === " " && target.matches("button, summary, [type=checkbox], [type=radio]");
}

export function listenForKeys(): void {
  addEventListener("keydown", (event) => {
    const action = ACTIONS[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey || isComposing(event) || isTaken(event))
      return;
    event.preventDefault();
    action();
  });
}

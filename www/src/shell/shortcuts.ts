// The keys that aren't the player's own.

import { goBack, goOn, place } from "../guide/progress";
import { advance, retreat } from "../player/clicker";
import { isComposing, isTextField } from "../player/keys";
import { lastStep } from "../player/timeline";
import { view } from "../state/modes";
import { reveal, togglePresenting } from "../state/presenting";
import { redo, undo } from "../state/work";
import { openDialog } from "./dialogs";

function clickForward(): void {
  if (place.value) goOn();
  else advance();
  // A view without steps has no last step to give its answer away.
  if (lastStep.value === 0) reveal();
}

/** Letters are matched by their place on the keyboard, so that they work with Korean input on. */
function actionFor(event: KeyboardEvent): (() => void) | undefined {
  const { key, code, shiftKey, target } = event;
  const hasCommand = event.ctrlKey || event.metaKey;
  // These are all that a clicker sends, so they work wherever the focus is.
  if (key === "PageDown" && !hasCommand) return clickForward;
  if (key === "PageUp" && !hasCommand) return place.value ? goBack : retreat;
  if (isTextField(target)) return undefined;
  if (hasCommand)
    return code === "KeyY" || (code === "KeyZ" && shiftKey) ? redo : code === "KeyZ" ? undo : undefined;
  if (key === "?") return () => openDialog("keys");
  return key === "Escape" && view.value === "present" && !document.querySelector("dialog")
    ? togglePresenting
    : undefined;
}

export function listenForShortcuts(): void {
  addEventListener("keydown", (event) => {
    const action = isComposing(event) || event.altKey ? undefined : actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}

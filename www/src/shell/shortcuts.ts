import { isComposing, isTextField } from "../player/keys";
import { redo, undo } from "../state/work";

/** Letters are matched by their place on the keyboard, so that they work with Korean input on. */
export function listenForShortcuts(): void {
  addEventListener("keydown", (event) => {
    if (isComposing(event) || isTextField(event.target) || event.altKey) return;
    const hasCommand = event.ctrlKey || event.metaKey;
    if (hasCommand && event.code === "KeyZ") (event.shiftKey ? redo : undo)();
    else if (hasCommand && event.code === "KeyY") redo();
    else return;
    event.preventDefault();
  });
}

import { readTournament } from "../core";
import { type Failure, whenValid } from "../core/attempt";
import { isTextField } from "../player/keys";
import { notify } from "../shell/notices";
import { openTournament } from "../state/work";
import { editorWords } from "../words/editor";

/** Opens the tournament in `text`. If anything is wrong with it, the current one stays. */
export function importText(text: string, repeat: boolean): Failure | undefined {
  return whenValid(
    () => readTournament(text, repeat),
    (draft) => {
      openTournament(draft);
      notify({ news: () => editorWords().imported(draft.names.length, draft.wins) });
    },
  );
}

export function listenForPastes(): void {
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain");
    if (!text?.trim() || isTextField(event.target)) return;
    event.preventDefault();
    const failure = importText(text, false);
    if (failure) notify({ failure, repeat: () => importText(text, true) });
  });
}

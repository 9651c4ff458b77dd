import { effect } from "@preact/signals";
import { render } from "preact";
import { listenForKeys } from "../player/keys";
import { speed } from "../player/timeline";
import { followAddress } from "../state/address";
import { lesson } from "../state/modes";
import { language, theme } from "../state/preferences";
import { listenForPastes } from "../tournament/importing";
import { shellWords } from "../words/shell";
import { App } from "./App";

export function start(): void {
  followAddress();
  listenForKeys();
  listenForPastes();
  effect(() => {
    const root = document.documentElement;
    root.lang = language.value;
    root.dataset.theme = theme.value;
    root.style.setProperty("--speed", String(speed.value));
    document.title = `${shellWords().lessons[lesson.value]} · winlose`;
  });
  render(<App />, document.getElementById("app") ?? document.body);
}

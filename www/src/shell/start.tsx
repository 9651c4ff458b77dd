import { effect } from "@preact/signals";
import { render } from "preact";
import { recoverFromTraps } from "../core/recovery";
import { listenForImports } from "../files/importing";
import { followScenes } from "../guide/progress";
import { listenForKeys } from "../player/keys";
import { speed } from "../player/timeline";
import { followAddress } from "../state/address";
import { lesson, view } from "../state/modes";
import { language, theme } from "../state/preferences";
import { followPresenting } from "../state/presenting";
import { shellWords } from "../words/shell";
import { App } from "./App";
import { listenForShortcuts } from "./shortcuts";

export function start(): void {
  followAddress();
  recoverFromTraps();
  followScenes();
  followPresenting();
  listenForKeys();
  listenForShortcuts();
  listenForImports();
  effect(() => {
    const root = document.documentElement;
    root.lang = language.value;
    root.dataset.view = view.value;
    root.dataset.theme = theme.value;
    // Past 4× a motion would last a frame or two, and only cost time.
    root.style.setProperty("--leisure", String(speed.value > 4 ? 0 : 1 / Math.max(1, speed.value)));
    document.title = `${shellWords().lessons[lesson.value]} · winlose`;
  });
  render(<App />, document.getElementById("app") ?? document.body);
}

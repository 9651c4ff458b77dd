import { effect } from "@preact/signals";
import { render } from "preact";
import { listenForImports } from "../features/files/importing";
import { keepWorksheetsOpen } from "../features/homework/Worksheets";
import { GAMES } from "../games";
import type { GameId } from "../platform/core";
import { warmUpInWorker } from "../platform/jobs";
import { cellLabels, givenNames, language, theme } from "../platform/preferences";
import { followFullscreen } from "../platform/presenting";
import { recoverFromTraps, restarts } from "../platform/recovery";
import { ignoreRepeatedPresses } from "../platform/repeats";
import { Store } from "../platform/store";
import { StoreContext } from "../ui/useStore";
import { shellWords } from "../words/shell";
import { App } from "./App";
import { followAddress, restore } from "./address";
import { listenForShortcuts } from "./shortcuts";

export function start(): void {
  recoverFromTraps(giveUp);
  const store = new Store();
  restore(store);
  if (restarts() > 0) store.message.value = { error: { kind: "crashed" } };
  dressPage(store);
  keepWorksheetsOpen(store);
  store.run();
  followAddress(store);
  followFullscreen(store);
  ignoreRepeatedPresses();
  listenForShortcuts(store);
  listenForImports(store);
  render(
    <StoreContext.Provider value={store}>
      <App />
    </StoreContext.Provider>,
    document.getElementById("app") ?? document.body,
  );
  warmUpOpenGames(store);
}

function warmUpOpenGames({ frame }: Store): void {
  const warmed = new Set<GameId>();
  effect(() => {
    const { game } = frame.value.route;
    if (!frame.value.showsGame || warmed.has(game)) return;
    warmed.add(game);
    // After the next frame, which the worker would hold up on a device with few cores.
    requestAnimationFrame(() => setTimeout(warmUpInWorker, 0, GAMES[game].sample));
  });
}

/** The page as a whole follows its main workspace. */
function dressPage(store: Store): void {
  const { frame, player, dialog } = store;
  const root = document.documentElement;
  effect(() => {
    language.value = frame.value.language;
    cellLabels.value = frame.value.labels;
    if (root.dataset.view !== frame.value.view) root.dataset.view = frame.value.view;
    const { showsGame, route, assignment } = frame.value;
    const subject = showsGame ? GAMES[route.game].words().title : assignment?.title;
    const title = subject ? `${subject} · winlose` : "winlose";
    if (document.title !== title) document.title = title;
  });
  effect(() => {
    const isOnShow = frame.value.showsGame && dialog.value !== "worksheets";
    const names = (isOnShow && GAMES[frame.value.route.game].names?.(store)) || {};
    if (JSON.stringify(names) !== JSON.stringify(givenNames.peek())) givenNames.value = names;
  });
  effect(() => {
    root.lang = language.value;
    root.dataset.theme = theme.value;
    // Past 4× a motion would last a frame or two, and only cost time.
    const speed = player.speed.value;
    root.style.setProperty("--leisure", String(speed > 4 ? 0 : 1 / Math.max(1, speed)));
  });
}

function giveUp(): void {
  const message = Object.assign(document.createElement("p"), { className: "unable" });
  message.textContent = shellWords().cannotStart;
  document.body.replaceChildren(message);
}

// Chromium compiles a wasm function when it is first called, which can be a third of a first press. Workers
// share the compiled code, so one makes those first calls in a workspace that nobody sees.

import { type Action, type Browser, type GameEdit, Workspace } from "./core";

/** A small game, and the edits that its users are likely to make first. */
export interface Sample {
  link: string;
  edits: GameEdit[];
}

const WITHOUT_STORAGE: Browser = {
  languages: [],
  quickMs: () => 100,
  load: () => undefined,
  store: () => true,
  keys: () => [],
};

export function warmUp({ link, edits }: Sample): void {
  const workspace = new Workspace(WITHOUT_STORAGE);
  const send = (action: Action): void => {
    workspace.dispatch(action);
    workspace.view(workspace.frame().route.game);
    workspace.query({ link: "address" });
    workspace.save();
  };
  workspace.restore(link, false);
  for (const mode of workspace.frame().modes) {
    send({ openMode: mode });
    for (const edit of edits) send({ input: { edit } });
    for (const seek of [{ by: 1 }, { to: 3 }, "end"] as const) send({ seek });
    for (const _ of edits) send("undo");
  }
}

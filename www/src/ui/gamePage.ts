import type { FunctionComponent } from "preact";
import type { GameFrame, GameId, GameView, Player, Task, ValueOf } from "../platform/core";
import type { Store } from "../platform/store";
import type { Sample } from "../platform/warming";

type FrameOf<Id extends GameId> = ValueOf<GameFrame, Id>;
type ModeOf<Id extends GameId> = FrameOf<Id> extends { kind: infer Mode extends string } ? Mode : never;

/** All that the page needs from a game's folder. Its modes are those of the core. */
export interface GamePage<Id extends GameId> {
  words: () => { title: string; door: string; modes: Record<ModeOf<Id>, string> };
  /** One of these games, in a few words. */
  summary: (view: ValueOf<GameView, Id>) => string;
  /** The names that the user has given to its players, where they apply. */
  names?: (store: Store) => Partial<Record<Player, string>>;
  /** The editors, and the answer. */
  Setup: FunctionComponent;
  modes: { [Mode in ModeOf<Id>]: FunctionComponent<{ frame: ValueOf<FrameOf<Id>, Mode> }> };
  /** Stands in for a mode whose game has no solution, or none yet. */
  Unsolved?: FunctionComponent<{ task: Task<unknown> }>;
  /** Its picture alone, for the first screen. It is shown in a workspace that has `previewLink` open. */
  Preview: FunctionComponent;
  previewLink: string;
  /** Played unseen when the game is first opened, so that the user's first press is quick. */
  sample: Sample;
  /** What a practice link asks for. */
  Task: FunctionComponent;
  /** Any answer to it that the mode has no button for. */
  TaskAnswers?: FunctionComponent;
  /** Its own kinds of file. `children` are the buttons that every game has. */
  Exports: FunctionComponent;
}

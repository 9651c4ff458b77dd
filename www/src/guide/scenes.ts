// The guided lessons are data. docs/teaching.md says how to add a scene.

import type { Language } from "../core";
import backtracking from "./backtracking.json";
import dp from "./dp.json";

export type Text = Record<Language, string>;

export interface Scene {
  /** Links name a scene by this, so it never changes. */
  id: string;
  title: Text;
  /** What is on show while the question is asked. */
  link: string;
  /** Keeps the game's editors in view. */
  editors?: boolean;
  ask: Text;
  choices: Text[];
  /** The index of the right choice. */
  right: number;
  tell: Text;
  /** What is on show once it is answered, if that differs. */
  reveal?: string;
  /** How many steps a clicker takes after that, before the next scene. */
  steps?: number;
}

export interface Guide {
  title: Text;
  scenes: Scene[];
}

export const GUIDES: Guide[] = [dp, backtracking];

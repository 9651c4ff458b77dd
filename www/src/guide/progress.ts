// Where the user is in a guided lesson.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { readLink } from "../core";
import { advance, retreat } from "../player/clicker";
import { openLink } from "../state/address";
import { scene, view } from "../state/modes";
import { load, store } from "../state/storage";
import { GUIDES, type Guide, type Scene } from "./scenes";

interface Place {
  guide: Guide;
  index: number;
  scene: Scene;
}

export function placeOf(id: string | undefined): Place | undefined {
  return GUIDES.flatMap((guide) => guide.scenes.map((each, index) => ({ guide, index, scene: each }))).find(
    (found) => found.scene.id === id,
  );
}

export const place = computed(() => placeOf(scene.value));
/** The scene last open, to resume at. */
export const bookmark = signal(load("scene"));
/** Once the scene's question is answered: the choice, if one was made, and the steps taken since. */
export const told = signal<{ choice?: number; steps: number } | undefined>(undefined);

function show(link: string): void {
  openLink({ ...readLink(link), view: view.value, scene: scene.value });
}

function ask(): void {
  told.value = undefined;
  if (place.value) show(place.value.scene.link);
}

export function tell(choice?: number): void {
  batch(() => {
    told.value = { choice, steps: 0 };
    if (place.value?.scene.reveal) show(place.value.scene.reveal);
  });
}

/** With no id, leaves the lesson; the game on show stays, to experiment with. */
export function openScene(id = ""): void {
  scene.value = id;
}

export function turnScene(by: number): void {
  openScene(place.value?.guide.scenes[place.value.index + by]?.id);
}

/** A clicker's forward key: the answer, then the scene's steps, then the next scene. */
export function goOn(): void {
  if (!told.value) tell();
  else if (told.value.steps >= (place.value?.scene.steps ?? 0)) turnScene(1);
  else {
    told.value = { ...told.value, steps: told.value.steps + 1 };
    advance();
  }
}

export function goBack(): void {
  if (!told.value) turnScene(place.value?.index === 0 ? 0 : -1);
  else if (told.value.steps === 0) ask();
  else {
    told.value = { ...told.value, steps: told.value.steps - 1 };
    retreat();
  }
}

export function followScenes(): void {
  effect(() => {
    const id = place.value?.scene.id;
    if (id === undefined) return;
    untracked(ask);
    bookmark.value = id;
    store("scene", id);
  });
}

import { type Signal, signal } from "@preact/signals";
import type { JSX } from "preact";
import { Button } from "../../ui/Button";
import { useFrame, useStore } from "../../ui/useStore";
import { classWords } from "../../words/classroom";
import { editorWords } from "./words/editor";

/** Whether the teacher has left the editor to choose a view. Coming back to it, by any way, ends that. */
export const choosingOf = (): Signal<boolean> => signal(false);

/** The way back to the editor, above the game. */
export function ChoosingBar(): JSX.Element | null {
  const [say, store] = [editorWords(), useStore()];
  const isFree = useFrame(({ view, scene }) => view === "usual" && !scene);
  if (!store.part(choosingOf).value || !isFree) return null;
  return (
    <section class="card guide" aria-label={say.chooseView}>
      <div class="row">
        <span>{say.chooseViewHint}</span>
        <Button class="primary" onClick={() => store.send({ teacher: "addView" })}>
          {classWords().addView}
        </Button>
        <Button onClick={() => store.send({ teacher: { page: "scenes" } })}>{classWords().goBack}</Button>
      </div>
    </section>
  );
}

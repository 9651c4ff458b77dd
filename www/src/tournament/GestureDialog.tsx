import type { JSX } from "preact";
import type { Gesture } from "../core";
import { Dialog } from "../ui/Dialog";
import { Field } from "../ui/Field";
import { editorWords } from "../words/editor";
import { edit, editOrNotify, nameOf } from "./game";

export function GestureDialog({ gesture, onClose }: { gesture: Gesture; onClose: () => void }): JSX.Element {
  const say = editorWords();
  const remove = (): void => {
    onClose();
    editOrNotify({ removeGesture: gesture });
  };
  return (
    <Dialog title={say.gestureTitle(gesture + 1)} onClose={onClose}>
      <Field
        label={say.name}
        class="wide"
        value={nameOf(gesture)}
        commit={(name) => edit({ rename: [gesture, name] })}
        onDone={onClose}
      />
      <div class="row spread">
        <button type="button" class="primary" onClick={onClose}>
          {say.done}
        </button>
        <button type="button" onClick={remove}>
          {say.remove}
        </button>
      </div>
    </Dialog>
  );
}

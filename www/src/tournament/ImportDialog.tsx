import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Failure } from "../core/attempt";
import { Dialog } from "../ui/Dialog";
import { Problems } from "../ui/Problems";
import { editorWords } from "../words/editor";
import { importText } from "./importing";

const EXAMPLE = "3 2\n1 0 0\n2 1 0\n2 2 1\n1 1 1 1\n3 1 1 1";

export function ImportDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const say = editorWords();
  const [text, setText] = useState("");
  const [failure, setFailure] = useState<Failure>();
  const load = (repeat: boolean): void => {
    const failed = importText(text, repeat);
    if (failed) setFailure(failed);
    else onClose();
  };
  return (
    <Dialog title={say.importTitle} onClose={onClose}>
      <p class="hint">{say.importHint}</p>
      <textarea
        rows={8}
        aria-label={say.importTitle}
        placeholder={EXAMPLE}
        spellcheck={false}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      {failure && <Problems failure={failure} repeat={() => load(true)} />}
      <div class="row">
        <button type="button" class="primary" onClick={() => load(false)}>
          {say.load}
        </button>
      </div>
    </Dialog>
  );
}

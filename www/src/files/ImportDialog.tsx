import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Problems } from "../ui/Problems";
import { fileWords } from "../words/files";
import { importFile, importText, type Refusal } from "./importing";

const EXAMPLE = "3 2\n1 0 0\n2 1 0\n2 2 1\n1 1 1 1\n3 1 1 1";

export function ImportDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const say = fileWords();
  const [text, setText] = useState("");
  const [refusal, setRefusal] = useState<Refusal>();
  const finish = (refused: Refusal | undefined): void => (refused ? setRefusal(refused) : onClose());
  const { repair } = refusal ?? {};
  return (
    <Dialog title={say.import} onClose={onClose}>
      <p class="hint">{say.importHint}</p>
      <textarea
        rows={8}
        aria-label={say.pasteHere}
        placeholder={EXAMPLE}
        spellcheck={false}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      {refusal && <Problems failure={refusal.failure} repair={repair && (() => finish(void repair()))} />}
      <div class="row spread">
        <Button class="primary" onClick={() => finish(importText(text))}>
          {say.load}
        </Button>
        <label class="file-button">
          {say.chooseFile}…
          <input
            type="file"
            class="unseen"
            onChange={async ({ currentTarget }) => {
              const [file] = currentTarget.files ?? [];
              if (file) finish(await importFile(file));
              currentTarget.value = "";
            }}
          />
        </label>
      </div>
    </Dialog>
  );
}

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { ImportSource } from "../../platform/core";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { ErrorList } from "../../ui/ErrorList";
import { useStore } from "../../ui/useStore";
import { fileWords } from "../../words/files";
import { ChartReview } from "./ChartReview";
import { type ImportError, importFrom, importsOf, offeredBy, sourceOf } from "./importing";

export function ImportDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const [say, store] = [fileWords(), useStore()];
  const [state, setState] = useState<ImportError | "reading">();
  const { reviewed, typed } = store.part(importsOf);
  const text = typed.value;
  const setText = (next: string): void => {
    typed.value = next;
  };

  const load = async (offered: File | string): Promise<void> => {
    reviewed.value = undefined;
    setState("reading");
    const refused = await importFrom(
      store,
      typeof offered === "string" ? { text: offered } : await sourceOf(offered),
    );
    if (refused) return setState(refused === "review" ? undefined : refused);
    setText("");
    if (store.dialog.value === "import") onClose();
  };
  useLayoutEffect(() => {
    const take = (event: ClipboardEvent | DragEvent): void => {
      const offered = offeredBy(event);
      if (offered === undefined) return;
      event.preventDefault();
      if (typeof offered === "string") setText(offered);
      void load(offered);
    };
    const listening = new AbortController();
    addEventListener("paste", take, listening);
    addEventListener("drop", take, listening);
    return () => {
      listening.abort();
      reviewed.value = undefined;
    };
  }, []);

  if (reviewed.value) {
    const back = (source: ImportSource): void => {
      if ("text" in source) setText(source.text);
      reviewed.value = undefined;
    };
    return <ChartReview wanted={reviewed.value} onClose={onClose} onBack={back} />;
  }
  const refused = state === "reading" ? undefined : state;
  const { repaired } = refused ?? {};
  const repair = (): void => {
    setText("");
    onClose();
    if (repaired) store.send({ import: repaired });
  };
  return (
    <Dialog title={say.import} onClose={onClose}>
      <p class="hint">{say.importHint}</p>
      <textarea
        rows={8}
        aria-label={say.pasteHere}
        placeholder={say.importExample}
        wrap="off"
        spellcheck={false}
        value={text}
        onInput={(event) => {
          setText(event.currentTarget.value);
          // What was wrong with the old text, and its repair, say nothing of the new.
          setState(undefined);
        }}
      />
      <div class="row spread">
        <Button class="primary" disabled={state === "reading"} onClick={() => load(text)}>
          {say.load}
        </Button>
        {state === "reading" && <progress class="pending working" aria-label={say.reading} />}
        <label class="file-button">
          {say.chooseFile}…
          <input
            type="file"
            class="unseen"
            onChange={async ({ currentTarget }) => {
              const [file] = currentTarget.files ?? [];
              if (file) await load(file);
              currentTarget.value = "";
            }}
          />
        </label>
      </div>
      {refused && <ErrorList error={refused.error} repair={repaired && repair} />}
    </Dialog>
  );
}

import type { JSX } from "preact";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { fileWords } from "../words/files";
import { shellWords } from "../words/shell";
import { openDialog } from "./dialogs";

export function MenuDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const files = fileWords();
  return (
    <Dialog title={shellWords().menu} class="menu" onClose={onClose}>
      {(["share", "import", "export", "library"] as const).map((name) => (
        <Button key={name} onClick={() => openDialog(name)}>
          {files[name]}
        </Button>
      ))}
    </Dialog>
  );
}

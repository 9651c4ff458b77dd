import type { JSX } from "preact";
import { openWorksheets } from "../homework/Worksheets";
import { switchTheme } from "../state/preferences";
import { togglePresenting } from "../state/presenting";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { classWords } from "../words/classroom";
import { fileWords } from "../words/files";
import { shellWords } from "../words/shell";
import { openDialog } from "./dialogs";

export function MenuDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const [files, classroom] = [fileWords(), classWords()];
  const items: [string, () => void][] = [
    [classroom.guides, () => openDialog("guides")],
    [classroom.present, togglePresenting],
    [classroom.worksheets, openWorksheets],
    ...(["share", "import", "export", "library"] as const).map((name): [string, () => void] => [
      files[name],
      () => openDialog(name),
    ]),
    [shellWords().theme, switchTheme],
    [classroom.keys, () => openDialog("keys")],
  ];
  return (
    <Dialog title={shellWords().menu} class="menu" onClose={onClose}>
      {items.map(([name, action]) => (
        <Button
          key={name}
          onClick={() => {
            onClose();
            action();
          }}
        >
          {name}
        </Button>
      ))}
    </Dialog>
  );
}

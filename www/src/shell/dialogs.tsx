import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { ExportDialog } from "../files/ExportDialog";
import { ImportDialog } from "../files/ImportDialog";
import { LibraryDialog } from "../files/LibraryDialog";
import { ShareDialog } from "../files/ShareDialog";
import { GuideDialog } from "../guide/GuideDialog";
import { pause } from "../player/timeline";
import { KeysDialog } from "./KeysDialog";
import { MenuDialog } from "./MenuDialog";

const DIALOGS = {
  menu: MenuDialog,
  guides: GuideDialog,
  keys: KeysDialog,
  import: ImportDialog,
  export: ExportDialog,
  library: LibraryDialog,
  share: ShareDialog,
};
export type DialogName = keyof typeof DIALOGS;

const open = signal<DialogName | undefined>(undefined);

export function openDialog(name: DialogName | undefined): void {
  // What is shared or exported should hold still.
  pause();
  open.value = name;
}

export function Dialogs(): JSX.Element | null {
  const Shown = open.value && DIALOGS[open.value];
  return Shown ? <Shown onClose={() => openDialog(undefined)} /> : null;
}

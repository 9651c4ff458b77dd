import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { download } from "../../../platform/download";
import { pageStartingAt } from "../../../platform/ownPage";
import { address, isHosted } from "../../../platform/sharing";
import { resultOf } from "../../../platform/store";
import { AddressField } from "../../../ui/AddressField";
import { Button } from "../../../ui/Button";
import { CopyBox } from "../../../ui/CopyBox";
import { Dialog } from "../../../ui/Dialog";
import { Pending } from "../../../ui/Pending";
import { QrCode } from "../../../ui/QrCode";
import { useStore } from "../../../ui/useStore";
import { fileWords } from "../../../words/files";
import { editorWords } from "../words/editor";
import { type PageProps, titleOf, useTeacher } from "./editing";

export function SendOut({ page: { checked }, teacher }: PageProps<"share">): JSX.Element {
  const [say, store, act] = [editorWords(), useStore(), useTeacher()];
  const [isDeleting, setDeleting] = useState(false);
  const name = titleOf(teacher) || "lesson";
  const [hasScenes, hasTasks] = [teacher.sceneCount > 0, teacher.taskCount > 0];
  const saveFile = (): void =>
    download(`${name}.json`, resultOf(store.query("lessonFile", false)) ?? "", "application/json");
  if (!hasScenes && !hasTasks) return <p class="card">{say.nothingToSend}</p>;
  return (
    <div class="sending">
      {hasTasks && <p class="warning">{say.cheating}</p>}
      <Pending task={checked} />
      {checked.kind === "done" && hasTasks && <Sent kind="assignment" name={name} />}
      {checked.kind === "done" && hasScenes && <Sent kind="lesson" name={name} />}
      {!isHosted && (
        <section class="card">
          <h2>{say.getLink}</h2>
          <AddressField />
        </section>
      )}
      <section class="card">
        <h2>{say.keep}</h2>
        <p>{say.keepHint}</p>
        <div class="row">
          <Button onClick={saveFile}>{say.asFile}</Button>
          <Button onClick={() => act("copy")}>{say.copyLesson}</Button>
          <Button onClick={() => setDeleting(true)}>{say.deleteLesson}</Button>
        </div>
      </section>
      {isDeleting && (
        <Dialog title={say.deleteLesson} onClose={() => setDeleting(false)}>
          <p>{say.deleting(teacher.handInCount)}</p>
          <div class="row spread">
            <Button class="primary" onClick={() => setDeleting(false)}>
              {say.keepIt}
            </Button>
            <Button onClick={() => act("delete")}>{say.delete}</Button>
          </div>
        </Dialog>
      )}
    </div>
  );
}

function Sent({ kind, name }: { kind: "lesson" | "assignment"; name: string }): JSX.Element {
  const [say, store] = [editorWords(), useStore()];
  const code = resultOf(store.query("link", kind)) ?? "";
  const link = (address.value ?? "") + code;
  return (
    <section class="card" aria-label={say.sends[kind]}>
      <h2>{say.sends[kind]}</h2>
      <p>{say.opensOn[kind]}</p>
      <CopyBox label={address.value ? fileWords().link : say.code} text={link} />
      <div class="row">
        <Button
          onClick={() => download(`${name} (${say.sends[kind]}).html`, pageStartingAt(code), "text/html")}
        >
          {say.asPage}
        </Button>
      </div>
      <p class="hint">{say.asPageHint}</p>
      {address.value && <QrCode text={link} />}
    </section>
  );
}

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { present } from "../../../platform/presenting";
import { resultOf } from "../../../platform/store";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { History } from "../../../ui/Setup";
import { useStore } from "../../../ui/useStore";
import { editorWords } from "../words/editor";
import { FileButton, type PageOf, useTeacher, writingOf } from "./editing";

/** The teacher's lessons, and the ways to begin one. */
export function Lessons({ page: { own, ours } }: { page: PageOf<"lessons"> }): JSX.Element {
  const [say, act] = [editorWords(), useTeacher()];
  const writing = useStore().part(writingOf);
  // The next lesson may have nothing in that language.
  useLayoutEffect(() => {
    writing.value = undefined;
  }, [writing]);
  return (
    <section class="card shelf">
      <div class="row spread">
        <h2 class="student-title">{say.myLessons}</h2>
        <History />
      </div>
      <p>{say.intro}</p>
      <div class="row">
        <Button class="primary" onClick={() => act("new")}>
          <Icon name="plus" /> {say.newLesson}
        </Button>
        <FileButton label={say.openFile} />
      </div>
      <p class="hint">{say.openHint}</p>
      <ul class="task-list">
        {own.map(({ key, title, scenes, tasks, handIns }) => (
          <li key={key}>
            <Button onClick={() => act({ open: key })}>
              <span>{title || say.untitled}</span>
              <small>{say.counts(scenes, tasks, handIns)}</small>
            </Button>
          </li>
        ))}
      </ul>
      <PresentOurs />
      <h3>{say.fromOurs}</h3>
      <div class="row">
        {ours.map((title, index) => (
          <Button key={title} label={say.copyOf(title)} onClick={() => act({ copyOurs: index })}>
            <Icon name="copy" /> {title}
          </Button>
        ))}
      </div>
    </section>
  );
}

function PresentOurs(): JSX.Element {
  const [say, store] = [editorWords(), useStore()];
  const { lessons = [] } = resultOf(store.query("lessons", undefined)) ?? {};
  const start = (scene: string): void => {
    store.send({ lesson: { open: scene } });
    present(store, true);
  };
  return (
    <>
      <h3>{say.presentOurs}</h3>
      <div class="row">
        {lessons.map(({ title, scenes }) => (
          <Button key={title} label={say.presentOf(title)} onClick={() => start(scenes[0]?.id ?? "")}>
            <Icon name="present" /> {title}
          </Button>
        ))}
      </div>
    </>
  );
}

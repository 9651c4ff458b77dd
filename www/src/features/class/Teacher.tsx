// The teacher's pages: one lesson, from writing it to marking what comes back.

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { PageFrame, TeacherFrame } from "../../platform/core";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { History } from "../../ui/Setup";
import { useStore } from "../../ui/useStore";
import { choosingOf } from "./ChoosingBar";
import { ClassMistakes } from "./teacher/ClassMistakes";
import { useTeacher, WrittenField } from "./teacher/editing";
import { Lessons } from "./teacher/Lessons";
import { MarksPage } from "./teacher/MarksPage";
import { Paper } from "./teacher/Paper";
import { Replay } from "./teacher/Replay";
import { Scenes } from "./teacher/Scenes";
import { SendOut } from "./teacher/SendOut";
import { Tasks } from "./teacher/Tasks";
import { editorWords } from "./words/editor";

const TABS = ["scenes", "tasks", "share", "paper", "marks", "class"] as const;

export function Teacher(): JSX.Element | null {
  const store = useStore();
  const { teacher } = store.frame.value;
  useLayoutEffect(() => {
    store.part(choosingOf).value = false;
  }, []);
  useLayoutEffect(() => scrollTo(0, 0), [teacher?.page.kind]);
  if (!teacher) return null;
  return (
    <main class="teacher">
      {teacher.page.kind !== "lessons" && <LessonBar teacher={teacher} />}
      <Page page={teacher.page} teacher={teacher} />
    </main>
  );
}

function LessonBar({
  teacher: { title, page, sceneCount, taskCount, handInCount },
}: {
  teacher: TeacherFrame;
}): JSX.Element {
  const [say, act] = [editorWords(), useTeacher()];
  const counts: Partial<Record<PageFrame["kind"], number>> = {
    scenes: sceneCount,
    tasks: taskCount,
    marks: handInCount,
  };
  const open = page.kind === "replay" ? "marks" : page.kind;
  return (
    <div class="lesson-bar">
      <div class="lesson-name">
        <Button label={say.myLessons} onClick={() => act({ page: "lessons" })}>
          <Icon name="book" />
          <span class="roomy-only">{say.myLessons}</span>
        </Button>
        <WrittenField
          label={say.lessonTitle}
          hideLabel
          text={title}
          edit={(written) => ({ title: written })}
        />
        <History />
      </div>
      <nav class="modes" aria-label={say.page}>
        {TABS.map((tab) => (
          <button
            key={tab}
            type="button"
            aria-current={tab === open ? "page" : undefined}
            onClick={() => act({ page: tab })}
          >
            {say.pages[tab]}
            {Boolean(counts[tab]) && <small aria-hidden="true">{counts[tab]}</small>}
          </button>
        ))}
      </nav>
    </div>
  );
}

function Page({ page, teacher }: { page: PageFrame; teacher: TeacherFrame }): JSX.Element {
  switch (page.kind) {
    case "lessons":
      return <Lessons page={page} />;
    case "scenes":
      return <Scenes page={page} />;
    case "tasks":
      return <Tasks page={page} teacher={teacher} />;
    case "share":
      return <SendOut page={page} teacher={teacher} />;
    case "paper":
      return <Paper page={page} teacher={teacher} />;
    case "marks":
      return <MarksPage page={page} teacher={teacher} />;
    case "class":
      return <ClassMistakes page={page} />;
    case "replay":
      return <Replay page={page} />;
  }
}

// An assignment, as a student does it.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { AssignmentFrame, StudentAction, StudentFrame } from "../../platform/core";
import { download } from "../../platform/download";
import type { PageError } from "../../platform/errors";
import { resultOf } from "../../platform/store";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { ErrorList } from "../../ui/ErrorList";
import { Icon } from "../../ui/Icon";
import { Pending } from "../../ui/Pending";
import { TextInput } from "../../ui/TextInput";
import { useCopy } from "../../ui/useCopy";
import { useStore } from "../../ui/useStore";
import { StudentTask } from "./StudentTask";
import { studentWords } from "./words/student";
import { kindWords } from "./words/tasks";

export function Student(): JSX.Element | null {
  const [say, store] = [studentWords(), useStore()];
  const { assignment, route } = store.frame.value;
  useLayoutEffect(() => scrollTo(0, 0), [route.student, assignment?.name]);
  if (!assignment) return null;
  const [work, { name }] = [resultOf(assignment.work), assignment];
  return (
    <main class="student">
      {assignment.isTrial && (
        <p class="row spread trial">
          {say.trial}
          <Button onClick={() => store.send({ teacher: { page: "tasks" } })}>{say.endTrial}</Button>
        </p>
      )}
      {work?.open ? (
        <StudentTask key={work.open.number} work={work} view={work.open} feedback={assignment.feedback} />
      ) : (
        <section class="card">
          <h2 class="student-title">{assignment.title || say.assignment}</h2>
          {name === undefined ? (
            <Welcome assignment={assignment} />
          ) : (
            <Name name={name} isVaried={assignment.isVaried} />
          )}
          <Pending task={assignment.work} />
          {work && <Overview work={work} name={name ?? ""} title={assignment.title} />}
          {assignment.hasScenes && (
            <div class="row">
              <Button onClick={() => store.send({ student: "takeLesson" })}>
                <Icon name="book" /> {say.takeLesson}
              </Button>
            </div>
          )}
        </section>
      )}
    </main>
  );
}

function Welcome({ assignment }: { assignment: AssignmentFrame }): JSX.Element {
  const [say, store] = [studentWords(), useStore()];
  const [name, setName] = useState("");
  const [error, setError] = useState<PageError>();
  const start = (event: Event): void => {
    event.preventDefault();
    setError(store.try({ student: { name } }));
  };
  return (
    <form class="welcome" onSubmit={start}>
      <p>{say.welcome(assignment.taskCount)}</p>
      <TextInput label={say.name} value={name} onInput={setName} />
      {error && <ErrorList error={error} />}
      <button type="submit" class="primary">
        {say.start}
      </button>
    </form>
  );
}

function Name({ name, isVaried }: { name: string; isVaried: boolean }): JSX.Element {
  const [say, store] = [studentWords(), useStore()];
  const [typed, setTyped] = useState<string>();
  const [error, setError] = useState<PageError>();
  const change = (student: StudentAction): void => {
    const refusal = store.try({ student });
    setError(refusal);
    if (!refusal) setTyped(undefined);
  };
  return (
    <div class="row spread">
      <b>{name}</b>
      <Button class="quiet" onClick={() => setTyped(name)}>
        {say.changeName}
      </Button>
      {typed !== undefined && (
        <Dialog title={say.changeName} onClose={() => setTyped(undefined)}>
          <div class="welcome">
            <TextInput label={say.name} value={typed} onInput={setTyped} />
            {error && <ErrorList error={error} />}
            {isVaried && <p class="warning">{say.variedWarning}</p>}
            <Button class="primary" onClick={() => change({ rename: typed })}>
              {say.rename}
            </Button>
            <Button onClick={() => change({ name: typed })}>{say.newStudent}</Button>
            <p class="hint">{say.changeWarning}</p>
          </div>
        </Dialog>
      )}
    </div>
  );
}

function Overview({
  work: { tasks, code },
  name,
  title,
}: {
  work: StudentFrame;
  name: string;
  title: string;
}): JSX.Element {
  const [say, store] = [studentWords(), useStore()];
  const [isAsking, setAsking] = useState(false);
  const unfinished = tasks.filter(({ stage }) => stage === "blank" || stage === "begun").length;
  const handIn = (): void => {
    setAsking(false);
    store.send({ student: "handIn" });
    scrollTo(0, 0);
  };
  return (
    <>
      {code && <HandIn code={code} file={`${title || "winlose"} - ${name}.txt`} />}
      {code && <p class="hint">{say.seeMistakes}</p>}
      <ol class="task-list">
        {tasks.map(({ kind, stage, points, earned }, index) => (
          <li key={index}>
            <Button class={stage} onClick={() => store.send({ student: { open: index } })}>
              <span>
                {index + 1}. {kindWords()[kind]}
              </span>
              <small class={earned === undefined ? undefined : earned === points ? "win" : "lose"}>
                {earned === undefined ? say.stages[stage] : `${earned}/${points}`}
              </small>
            </Button>
          </li>
        ))}
      </ol>
      {!code && (
        <Button class={unfinished > 0 ? undefined : "primary"} onClick={() => setAsking(true)}>
          {say.handIn}
        </Button>
      )}
      {isAsking && (
        <Dialog title={say.handIn} onClose={() => setAsking(false)}>
          <p>{say.handInIsFinal(unfinished)}</p>
          <div class="row spread">
            <Button onClick={() => setAsking(false)}>{say.keepWorking}</Button>
            <Button class="primary" onClick={handIn}>
              {say.getCode}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}

function HandIn({ code, file }: { code: string; file: string }): JSX.Element {
  const [say, copy] = [studentWords(), useCopy()];
  const box = useRef<HTMLTextAreaElement>(null);
  return (
    <div class="hand-in">
      <p class="question">{say.sendIt}</p>
      <textarea
        ref={box}
        readOnly
        rows={3}
        aria-label={say.code}
        data-testid="hand-in"
        value={code}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="row">
        <Button class="primary" onClick={() => copy(code, box.current)}>
          <Icon name="copy" /> {say.copy}
        </Button>
        <Button onClick={() => download(file, `${code}\n`)}>{say.saveFile}</Button>
      </div>
    </div>
  );
}

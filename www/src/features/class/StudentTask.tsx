import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type {
  Checked,
  StudentAction,
  StudentFrame,
  Task,
  TaskView,
  Feedback as When,
} from "../../platform/core";
import { resultOf } from "../../platform/store";
import { Button } from "../../ui/Button";
import { Editor } from "../../ui/code/Editor";
import { RunControls, useRunStatus } from "../../ui/code/RunControls";
import { Evidence, verdictCaption } from "../../ui/code/Verdict";
import { Dialog } from "../../ui/Dialog";
import { Icon, IconButton } from "../../ui/Icon";
import { useStore } from "../../ui/useStore";
import { Feedback, TaskCard } from "./tasks/TaskCard";
import { studentWords } from "./words/student";
import { taskWords } from "./words/tasks";

interface Props {
  work: StudentFrame;
  view: TaskView;
  feedback: When;
}

/** One task, with the way to the others. */
export function StudentTask({ work: { tasks, checked, scene }, view, feedback }: Props): JSX.Element {
  const [say, store] = [studentWords(), useStore()];
  const send = (student: StudentAction): void => store.send({ student });
  const task = view.number - 1;
  const [stage, isLast] = [tasks[task]?.stage, view.number === tasks.length];
  const isOpen = stage !== "closed";
  const [isAsking, setAsking] = useState(false);
  const check = (): void => {
    setAsking(false);
    send({ check: { task } });
  };
  const foot = useRef<HTMLDivElement>(null);
  const wasOpen = useRef(isOpen);
  useLayoutEffect(
    () => void (wasOpen.current && !isOpen && foot.current?.scrollIntoView({ block: "nearest" })),
    [isOpen],
  );
  const canCheck = isOpen && feedback === "at-once";
  return (
    <>
      <nav class="task-nav" aria-label={say.allTasks}>
        <Button onClick={() => send({ open: undefined })}>
          <Icon name="gallery" /> {say.allTasks}
        </Button>
        <IconButton
          icon="back"
          label={say.previous}
          disabled={task === 0}
          onClick={() => send({ open: task - 1 })}
        />
        <span>{say.taskOf(view.number, tasks.length)}</span>
        <IconButton icon="next" label={say.next} disabled={isLast} onClick={() => send({ open: task + 1 })} />
      </nav>
      <TaskCard
        task={view}
        answer={isOpen ? (blank, value) => send({ answer: { task, blank, value } }) : undefined}
        type={isOpen ? (blank, typed) => store.try({ student: { type: { task, blank, typed } } }) : undefined}
      >
        <Program view={view} checked={checked} isOpen={isOpen} />
      </TaskCard>
      <div class="task-foot" ref={foot}>
        <Feedback task={view}>
          {scene && (
            <div class="row">
              <Button onClick={() => send({ address: scene })}>{say.seeScene}</Button>
            </div>
          )}
        </Feedback>
        {canCheck && <p class="hint">{say.checkIsFinal}</p>}
        <div class="row spread">
          {canCheck && (
            <Button class="primary" onClick={stage === "answered" ? check : () => setAsking(true)}>
              {view.kind === "program" ? say.finishProgram : say.check}
            </Button>
          )}
          <Button
            key={canCheck}
            class={canCheck ? "onward" : "primary onward"}
            onClick={() => send({ open: isLast ? undefined : task + 1 })}
          >
            {isLast ? say.allTasks : say.next}
          </Button>
        </div>
      </div>
      {isAsking && (
        <Dialog title={say.check} onClose={() => setAsking(false)}>
          <p>{say.unfinished}</p>
          <div class="row spread">
            <Button class="primary" onClick={() => setAsking(false)}>
              {say.keepWorking}
            </Button>
            <Button onClick={check}>{say.checkAnyway}</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}

function Program({
  view,
  checked,
  isOpen,
}: {
  view: TaskView;
  checked: Task<Checked> | undefined;
  isOpen: boolean;
}): JSX.Element {
  const [say, store, task] = [taskWords(), useStore(), view.number - 1];
  const [status, verdict] = [useRunStatus(checked), resultOf(checked)];
  const run = (): void => store.send({ student: { runProgram: { task } } });
  const edit = (source: string): boolean => {
    store.send({ student: { program: { task, source } } });
    return store.message.peek() === undefined;
  };
  return (
    <>
      <p class="question">{say.writeProgram}</p>
      {isOpen ? (
        <div class="task-editor">
          <Editor
            source={view.program}
            isExample={false}
            isProgram={() => false}
            onEdit={edit}
            onPasteProgram={edit}
            onCheck={run}
          />
        </div>
      ) : (
        <pre class="task-code">{view.program}</pre>
      )}
      <div class="row">
        <RunControls
          run={checked}
          label={say.test}
          isPrimary={false}
          onRun={run}
          onCancel={() => store.send({ student: { stopProgram: { task } } })}
        />
      </div>
      <p role="status">{status || verdictCaption(verdict)}</p>
      {verdict?.failure && (
        <div class="verdict lose">
          <Evidence failure={verdict.failure} />
        </div>
      )}
    </>
  );
}

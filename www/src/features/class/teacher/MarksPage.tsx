import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Marks, Programs, Receipt, Roll, TaskMark } from "../../../platform/core";
import { download } from "../../../platform/download";
import { offerText } from "../../../platform/offering";
import { resultOf } from "../../../platform/store";
import { Button } from "../../../ui/Button";
import { RunControls, useRunStatus } from "../../../ui/code/RunControls";
import { classes } from "../../../ui/helpers";
import { IconButton } from "../../../ui/Icon";
import { Pending } from "../../../ui/Pending";
import { TextArea } from "../../../ui/TextArea";
import { useStore } from "../../../ui/useStore";
import { shellWords } from "../../../words/shell";
import { editorWords } from "../words/editor";
import { resultWords } from "../words/results";
import { kindWords } from "../words/tasks";
import { FileButton, type PageProps, titleOf, useTeacher } from "./editing";

export function MarksPage({
  page: { marks: marking, receipt, classList, roll, programs },
  teacher,
}: PageProps<"marks">): JSX.Element {
  const [say, store] = [resultWords(), useStore()];
  const [marks, name] = [resultOf(marking), titleOf(teacher) || "lesson"];
  if (teacher.taskCount === 0) return <p class="card">{say.noTasks}</p>;
  return (
    <div class="editing marking">
      <div class="stack">
        <Inbox />
        {receipt && <Received receipt={receipt} />}
        <section class="card class-list">
          <TextArea
            label={say.classList}
            placeholder={say.classListHint}
            rows={3}
            value={classList}
            input={(list) => ({ teacher: { classList: list } })}
          />
          {marks && <Missing roll={roll} />}
        </section>
      </div>
      {teacher.handInCount > 0 && (
        <section class="card">
          <Pending task={marking} />
          {programs.toRun > 0 && <RunPrograms programs={programs} />}
          {marks && (
            <>
              <div class="row">
                <Button
                  class="primary"
                  onClick={() =>
                    download(`${name}.csv`, resultOf(store.query("marksCsv", undefined)) ?? "", "text/csv")
                  }
                >
                  {say.csv}
                </Button>
                <Button
                  onClick={() =>
                    download(
                      `${name} (${editorWords().pages.marks}).json`,
                      resultOf(store.query("lessonFile", true)) ?? "",
                      "application/json",
                    )
                  }
                >
                  {say.resultsFile}
                </Button>
              </div>
              <p class="hint">
                {say.replayHint}{" "}
                {programs.haveRun && programs.toRun === 0 && (
                  <Button class="quiet" onClick={() => store.send({ teacher: "forgetVerdicts" })}>
                    {say.runAgain}
                  </Button>
                )}
              </p>
              <Table marks={marks} fuller={new Map(roll.fuller)} />
            </>
          )}
        </section>
      )}
    </div>
  );
}

function Inbox(): JSX.Element {
  const [say, store] = [resultWords(), useStore()];
  const [text, setText] = useState("");
  const add = (offered: string): void => {
    offerText(store, offered);
    setText("");
  };
  const paste = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData("text/plain");
    if (!pasted?.trim() || event.clipboardData?.files.length) return;
    event.preventDefault();
    add(pasted);
  };
  return (
    <section class="card inbox">
      <label class="text-area">
        <span>{say.bring}</span>
        <textarea
          rows={2}
          spellcheck={false}
          placeholder="WL2…"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
          onPaste={paste}
        />
      </label>
      <div class="row spread">
        <FileButton label={say.chooseFiles} />
        {text.trim() && (
          <Button class="primary" onClick={() => add(text)}>
            {say.add}
          </Button>
        )}
      </div>
    </section>
  );
}

function Received({ receipt: { added, repeated, refused } }: { receipt: Receipt }): JSX.Element {
  const [say, act] = [resultWords(), useTeacher()];
  return (
    <section class="card receipt" role="status" data-testid="receipt">
      <div class="row spread">
        <b>{say.received(added, repeated)}</b>
        <IconButton icon="close" label={shellWords().close} onClick={() => act("dismissReceipt")} />
      </div>
      {refused.map(({ file, line, name, reason, hasOther }, index) => (
        <p key={index} class="warning">
          <b>{[name, file || (!name && say.pasted), line && say.line(line)].filter(Boolean).join(", ")}:</b>{" "}
          {say.refusals[reason]} {hasOther && say.hasOther}
        </p>
      ))}
    </section>
  );
}

function Missing({ roll: { listed, missing, unlisted } }: { roll: Roll }): JSX.Element | null {
  const say = resultWords();
  if (listed === 0) return null;
  return (
    <div data-testid="missing">
      <b>{missing.length > 0 ? say.missing(missing.length, listed) : say.nobodyMissing(listed)}</b>
      <p>{missing.join(", ")}</p>
      {unlisted.length > 0 && (
        <p class="hint">
          {say.unlisted}: {unlisted.join(", ")}
        </p>
      )}
    </div>
  );
}

function RunPrograms({ programs: { toRun, running } }: { programs: Programs }): JSX.Element {
  const [say, store, act] = [resultWords(), useStore(), useTeacher()];
  const status = useRunStatus(running);
  useEffect(() => void (running?.kind === "done" && store.sendQuietly({ teacher: "runPrograms" })));
  const run = (): void => {
    // A run that failed is started afresh.
    act("stopPrograms");
    act("runPrograms");
  };
  return (
    <div class="row">
      <RunControls
        run={running}
        label={say.runPrograms(toRun)}
        isPrimary
        onRun={run}
        onCancel={() => act("stopPrograms")}
      />
      <span class="hint">{status || say.programsHint}</span>
    </div>
  );
}

function Table({
  marks: { columns, rows },
  fuller,
}: {
  marks: Marks;
  fuller: Map<string, string>;
}): JSX.Element {
  const [say, act] = [resultWords(), useTeacher()];
  const textOf = (mark: TaskMark): string => (typeof mark === "string" ? say[mark] : String(mark.points));
  const toneOf = (mark: TaskMark, task: number): string | false =>
    typeof mark !== "string" && (mark.points === columns[task]?.points ? "win" : mark.points === 0 && "lose");
  return (
    <>
      <div class="marks">
        <table data-testid="marks">
          <thead>
            <tr>
              <th scope="col">{say.name}</th>
              <th scope="col">{say.score}</th>
              {columns.map(({ kind, points }, task) => (
                <th key={task} scope="col">
                  {task + 1}. {kindWords()[kind]} <small>({points})</small>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ name, twin, code, score, outOf, tasks }) => (
              <tr key={code}>
                <th scope="row">
                  <bdi>{fuller.get(name) ?? name}</bdi>
                  {twin && <small class="warning">{say.twin(...twin)}</small>}
                </th>
                <td>
                  <b>{score}</b>/{outOf}
                </td>
                {tasks.map((mark, task) => (
                  <td key={task}>
                    <Button
                      class={classes(toneOf(mark, task))}
                      label={say.replayOf(name, task + 1, textOf(mark))}
                      onClick={() => act({ replay: { code, task } })}
                    >
                      {textOf(mark)}
                    </Button>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {rows.some(({ tasks }) => tasks.includes("notSet")) && <p class="hint">{say.notSetHint}</p>}
    </>
  );
}

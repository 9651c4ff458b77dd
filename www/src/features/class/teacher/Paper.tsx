import type { JSX } from "preact";
import { resultOf } from "../../../platform/store";
import { Button } from "../../../ui/Button";
import { Choice } from "../../../ui/Choice";
import { Field } from "../../../ui/Field";
import { Pending } from "../../../ui/Pending";
import { rulesOf } from "../tasks/task";
import { resultWords } from "../words/results";
import { type PageProps, titleOf, useTeacher } from "./editing";
import { PaperKey } from "./PaperKey";
import { PaperTask } from "./PaperTask";
import { pagesOf } from "./pages";

/** The sheets as they will print, under the controls that make them. */
export function Paper({
  page: { copies, showsKey, isVaried, sheets: dealing },
  teacher,
}: PageProps<"paper">): JSX.Element {
  const [say, act] = [resultWords(), useTeacher()];
  const [sheets, title] = [resultOf(dealing), titleOf(teacher) || "winlose"];
  const isAnyVaried = isVaried.includes(true);
  if (teacher.taskCount === 0) return <p class="card">{say.noTasks}</p>;
  return (
    <div class="paper">
      <div class="card paper-tools">
        <div class="row">
          {isAnyVaried ? (
            <Field
              label={say.copies}
              stepper
              value={String(copies)}
              input={(typed) => ({ teacher: { copies: typed } })}
            />
          ) : (
            <span class="hint">{say.allAlike}</span>
          )}
          <Choice
            label={say.print}
            hideLabel
            value={showsKey ? "key" : "sheets"}
            options={say.sides}
            onChange={(side) => act({ showKey: side === "key" })}
          />
          <Button class="primary" disabled={!sheets} onClick={() => print()}>
            {say.print}
          </Button>
        </div>
        <Pending task={dealing} />
      </div>
      {sheets && showsKey && <PaperKey sheets={sheets} isVaried={isVaried} title={title} />}
      {!showsKey &&
        sheets?.map((tasks, index) =>
          pagesOf(tasks).map((page, number) => (
            <article key={`${index} ${number}`} class="sheet full">
              <p class="sheet-head">
                <b>{title}</b>
                {isAnyVaried && <span>{say.sheet(index + 1)}</span>}
                <span class="sheet-line">{say.nameLine}</span>
              </p>
              {page.map((task, place) => {
                const before = page[place - 1];
                return (
                  <PaperTask
                    key={place}
                    task={task}
                    isRepeated={before !== undefined && rulesOf(before) === rulesOf(task)}
                  />
                );
              })}
            </article>
          )),
        )}
    </div>
  );
}

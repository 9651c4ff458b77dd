import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import type { TaskState } from "../core/task";
import { place } from "../guide/progress";
import { isAnswerHidden, reveal } from "../state/presenting";
import { redo, redos, undo, undos } from "../state/work";
import { Button } from "../ui/Button";
import { Avatar, type Mood, type Person } from "../ui/Figure";
import { classes } from "../ui/helpers";
import { Icon, IconButton } from "../ui/Icon";
import { classWords } from "../words/classroom";
import { shellWords } from "../words/shell";

/** On a phone the editors are folded away until this is set. */
export const editing = signal(false);

interface Props {
  /** The game in a few words, which stands for the folded editors. */
  summary: string;
  answer: ComponentChildren;
  children: ComponentChildren;
}

/** The row that says which game this is, and who wins it. */
export function Setup({ summary, answer, children }: Props): JSX.Element {
  return (
    <div class={classes("setup", editing.value && "editing")}>
      <button
        type="button"
        class="setup-fold"
        aria-expanded={editing.value}
        onClick={() => {
          editing.value = !editing.value;
        }}
      >
        <Icon name={editing.value ? "close" : "edit"} />
        <span>{editing.value ? shellWords().doneEditing : summary}</span>
      </button>
      <div class="setup-fields">
        {children}
        <div class="history">
          <IconButton icon="undo" label={shellWords().undo} idle={undos.value.length === 0} onClick={undo} />
          <IconButton icon="redo" label={shellWords().redo} idle={redos.value.length === 0} onClick={redo} />
        </div>
      </div>
      {answer}
    </div>
  );
}

export interface Verdict {
  /** What the judge would print. */
  value: string;
  sentence: string;
  person: Person;
  mood: Mood;
}

export function Answer({
  verdict,
  state,
}: {
  verdict: Verdict | undefined;
  state: TaskState<unknown>;
}): JSX.Element | null {
  const say = shellWords();
  if (isAnswerHidden.value)
    return place.value ? null : <Button onClick={reveal}>{classWords().reveal}</Button>;
  return (
    <output class={classes("answer", verdict?.person)} data-testid="answer" data-value={verdict?.value}>
      {verdict ? (
        <>
          <Avatar person={verdict.person} mood={verdict.mood} />
          <span>{verdict.sentence}</span>
          <b>{verdict.value}</b>
        </>
      ) : (
        <span>{state.kind === "running" ? say.working : say.undecided}</span>
      )}
    </output>
  );
}

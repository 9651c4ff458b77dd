import { type Signal, signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Outcome } from "../platform/core";
import { classWords } from "../words/classroom";
import { shellWords } from "../words/shell";
import { Button } from "./Button";
import { Avatar, type Mood, type Person } from "./Figure";
import { classes } from "./helpers";
import { Icon, IconButton } from "./Icon";
import { useIsRunning } from "./Pending";
import { picturesOf } from "./pictures";
import { useFrame, useStore } from "./useStore";

export interface Verdict {
  /** What the judge would print. */
  value: string;
  sentence: string;
  person: Person;
  mood: Mood;
}

interface Props {
  /** The game in a few words, which stands for the folded editors. */
  summary: string;
  /** How to say that the first player wins, or loses. */
  verdict: (outcome: Outcome) => Verdict;
  /** The open mode is itself a run of questions, so there is no one answer to reveal. */
  asksItself?: boolean;
  /** A row of its own, where the judge prints something else than who wins. */
  otherOutput?: JSX.Element;
  /** It stays in view when the editors are folded away. */
  before?: ComponentChildren;
  children: ComponentChildren;
}

/** On a phone the editors are folded away until this is set. */
export const editingOf = (): Signal<boolean> => signal(false);

/** The row that says which game this is, and who wins it. */
export function Setup({ summary, verdict, asksItself, before, otherOutput, children }: Props): JSX.Element {
  const store = useStore();
  const [editing, pictures] = [store.part(editingOf), store.part(picturesOf)];
  const hasHistory = useFrame(({ status }) => status.canUndo || status.canRedo);
  useLayoutEffect(() => {
    pictures.title = summary;
    return () => {
      pictures.title = "";
    };
  }, [pictures, summary]);
  return (
    <div class={classes("setup", editing.value && "editing", otherOutput && "has-other-output")}>
      {/* A phone has room for one of the two. Beside the answer, Undo would move as that changes. */}
      {before ??
        (!editing.value && hasHistory && (
          <div class="folded-history">
            <History />
          </div>
        ))}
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
        <History />
      </div>
      {!asksItself && <Answer verdict={verdict} />}
      {otherOutput}
    </div>
  );
}

export function History(): JSX.Element {
  const [say, store] = [shellWords(), useStore()];
  const [canUndo, canRedo] = [
    useFrame(({ status }) => status.canUndo),
    useFrame(({ status }) => status.canRedo),
  ];
  return (
    <div class="history">
      <IconButton
        icon="undo"
        label={say.undo}
        disabled={!canUndo}
        repeats
        onClick={() => store.send("undo")}
      />
      <IconButton
        icon="redo"
        label={say.redo}
        disabled={!canRedo}
        repeats
        onClick={() => store.send("redo")}
      />
    </div>
  );
}

function Answer({ verdict: verdictOf }: Pick<Props, "verdict">): JSX.Element | null {
  const [say, store] = [shellWords(), useStore()];
  const { answer, isAnswerHidden, isAwaitingReveal } = store.frame.value;
  const isRunning = useIsRunning(answer);
  if (isAnswerHidden)
    return isAwaitingReveal ? (
      <Button onClick={() => store.send("reveal")}>{classWords().reveal}</Button>
    ) : null;
  if (!answer) return null;
  const verdict = answer.kind === "done" ? verdictOf(answer.value) : undefined;
  return (
    <output class={classes("answer", verdict?.person)} data-testid="answer" data-value={verdict?.value}>
      {verdict ? (
        <>
          <Avatar person={verdict.person} mood={verdict.mood} />
          <span>{verdict.sentence}</span>
          <small>
            {say.output} <b>{verdict.value}</b>
          </small>
        </>
      ) : (
        <span>{isRunning ? say.working : say.undecided}</span>
      )}
    </output>
  );
}

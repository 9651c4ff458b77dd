import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { resultOf, task } from "../core/task";
import { Screen } from "../player/Screen";
import { stoneDraft } from "../state/work";
import { reasonCaption } from "../stones/captions";
import { Button } from "../ui/Button";
import { Pending } from "../ui/Pending";
import { TextInput } from "../ui/TextInput";
import { debugWords } from "../words/debug";
import type { ToolProps } from "./Mistakes";
import { TwoRows } from "./TwoRows";

/** For the lesson's rules, with a slip to find. */
const EXAMPLE = "0 1 0 1 1 1 1 1 0";

/** What was pasted, and the student's corrections to how it was read. */
const array = signal<{ text: string; from?: number; inverted?: boolean }>({ text: "" });
const reading = task(
  "readDpArray",
  () => [stoneDraft.value, array.value.text, array.value.from, array.value.inverted] as const,
);
const read = resultOf(reading);

/** The student's own table, checked against the current rules. */
export function DpArray({ tools }: ToolProps): JSX.Element {
  const say = debugWords();
  const { text } = array.value;
  const found = text.trim() === "" ? undefined : read.value;
  const wrong = found?.tables.firstWrong;
  const change = (next: typeof array.value): void => {
    array.value = next;
  };
  const actions = found && (
    <>
      <b>{say.readAs(found.from, found.winWord)}</b>
      <Button onClick={() => change({ text, from: 1 - found.from, inverted: found.inverted })}>
        {say.otherIndex}
      </Button>
      <Button onClick={() => change({ text, from: found.from, inverted: !found.inverted })}>
        {say.otherPolarity}
      </Button>
    </>
  );
  return (
    <Screen
      class="single"
      caption={
        !found
          ? say.pasteArray
          : wrong
            ? `${say.firstWrong(wrong.cell)} ${reasonCaption(wrong)}`
            : say.allRight
      }
      actions={actions ?? <Button onClick={() => change({ text: EXAMPLE })}>{say.tryExample}</Button>}
    >
      <div class="card">
        <div class="row">{tools}</div>
        <TextInput
          label="dp"
          placeholder={`${EXAMPLE} …`}
          value={text}
          onInput={(typed) => change({ text: typed })}
        />
        {text.trim() !== "" && <Pending state={reading.value} />}
        {found && (
          <TwoRows tables={found.tables} last={found.tables.right.length - 1} current={wrong?.cell} />
        )}
      </div>
    </Screen>
  );
}

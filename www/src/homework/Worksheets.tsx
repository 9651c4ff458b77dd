import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { resultOf, task } from "../core/task";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { IconButton } from "../ui/Icon";
import { Pending } from "../ui/Pending";
import { TextInput } from "../ui/TextInput";
import { classWords } from "../words/classroom";
import { homeworkWords } from "../words/homework";
import { labWords } from "../words/laboratory";
import { shellWords } from "../words/shell";
import { PARTS, type Part, Sheet } from "./Sheet";

export const areWorksheetsOpen = signal(false);

export function openWorksheets(isOpen = true): void {
  areWorksheetsOpen.value = isOpen;
}

const order = signal({ seed: "1", students: "1" });
const making = task("makeWorksheets", () => [order.value.seed, order.value.students] as const);
const sheets = resultOf(making);

/** The sheets as they will print, under the controls that make them. */
export function Worksheets(): JSX.Element {
  const say = homeworkWords();
  const [parts, setParts] = useState<readonly Part[]>(PARTS);
  const [side, setSide] = useState<"sheets" | "key">("sheets");
  const change = (key: "seed" | "students") => (text: string) => {
    order.value = { ...order.value, [key]: text };
  };
  const toggle = (part: Part): void =>
    setParts(PARTS.filter((each) => parts.includes(each) !== (each === part)));
  return (
    <main class="worksheets">
      <div class="card worksheet-tools">
        <div class="row spread">
          <h1>{classWords().worksheets}</h1>
          <IconButton icon="close" label={shellWords().close} onClick={() => openWorksheets(false)} />
        </div>
        <div class="row">
          <TextInput label={say.students} numeric value={order.value.students} onInput={change("students")} />
          <TextInput label={labWords().seed} numeric value={order.value.seed} onInput={change("seed")} />
          {PARTS.map((part) => (
            <Button key={part} class="toggle" pressed={parts.includes(part)} onClick={() => toggle(part)}>
              {parts.includes(part) && "✓ "}
              {say.parts[part]}
            </Button>
          ))}
          <Choice label={say.print} hideLabel value={side} options={say.sides} onChange={setSide} />
          <Button class="primary" idle={!sheets.value} onClick={() => print()}>
            {say.print}
          </Button>
        </div>
        <Pending state={making.value} />
      </div>
      {sheets.value?.map((sheet, index) => (
        <Sheet
          key={index}
          sheet={sheet}
          label={say.variant(index + 1, order.value.seed)}
          parts={parts}
          isKey={side === "key"}
        />
      ))}
    </main>
  );
}

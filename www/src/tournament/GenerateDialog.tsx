import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Recipe } from "../core";
import { resultOf, task } from "../core/task";
import { openTournament } from "../state/work";
import { Button } from "../ui/Button";
import { Select } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { Pending } from "../ui/Pending";
import { TextInput } from "../ui/TextInput";
import { labWords } from "../words/laboratory";

const order = signal({ recipe: "onePlan" as Recipe, size: "5", wins: "3", seed: "1" });
const generating = task(
  "generateTournament",
  () => [order.value.recipe, order.value.size, order.value.wins, order.value.seed] as const,
);
const generated = resultOf(generating);

export function GenerateDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const say = labWords();
  const change = (changes: Partial<typeof order.value>): void => {
    order.value = { ...order.value, ...changes };
  };
  const open = (): void => {
    if (generated.value) openTournament(generated.value);
    onClose();
  };
  return (
    <Dialog title={say.generate} onClose={onClose}>
      <Select
        label={say.recipe}
        value={order.value.recipe}
        options={say.recipes}
        onChange={(recipe) => change({ recipe })}
      />
      <div class="row">
        {(["size", "wins", "seed"] as const).map((key) => (
          <TextInput
            key={key}
            label={say[key]}
            value={order.value[key]}
            numeric
            onInput={(text) => change({ [key]: text })}
          />
        ))}
      </div>
      <p class="hint">{say.seedHint}</p>
      <Pending state={generating.value} />
      <div class="row">
        <Button class="primary" idle={!generated.value} onClick={open}>
          {say.openIt}
        </Button>
        <Button onClick={() => change({ seed: String(Math.floor(Math.random() * 1e6)) })}>
          {say.anotherSeed}
        </Button>
      </div>
    </Dialog>
  );
}

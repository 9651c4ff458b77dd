import type { JSX } from "preact";
import type { Outcome } from "../core";
import { Toned } from "../player/Caption";
import { cellLabels } from "../state/preferences";
import { Choice } from "../ui/Choice";
import { label, stoneWords } from "../words/stones";

/** Always in view, because SK does not mean Sanggeun. */
export function Legend({ meanings }: { meanings?: Record<Outcome, string> }): JSX.Element {
  const say = stoneWords();
  return (
    <div class="legend">
      <div class="legend-keys">
        {(["win", "lose"] as const).map((outcome) => (
          <span key={outcome}>
            <span class={`tile ${outcome}`}>{label(outcome)}</span>
            <Toned text={(meanings ?? say.legend)[outcome]} />
          </span>
        ))}
      </div>
      <Choice
        label={say.labels}
        hideLabel
        value={cellLabels.value ?? "players"}
        options={say.labelChoices}
        onChange={(labels) => {
          cellLabels.value = labels;
        }}
      />
    </div>
  );
}

import type { JSX } from "preact";
import { cellWords, label } from "../../words/cells";
import { Choice } from "../Choice";
import { useFrame, useStore } from "../useStore";

/** Always in view, because SK does not mean Sanggeun. */
export function Legend(): JSX.Element {
  const [say, store] = [cellWords(), useStore()];
  const chosen = useFrame((frame) => frame.labels);
  return (
    <div class="legend">
      <div class="legend-keys">
        {(["win", "lose"] as const).map((outcome) => (
          <span key={outcome}>
            <span class={`tile ${outcome}`}>{label(outcome)}</span>
            <span>{say.legend[outcome]}</span>
          </span>
        ))}
      </div>
      <Choice
        label={say.labels}
        hideLabel
        value={chosen}
        options={say.labelChoices}
        onChange={(labels) => store.send({ prefer: { labels } })}
      />
    </div>
  );
}

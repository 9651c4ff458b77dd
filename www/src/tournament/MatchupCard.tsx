import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Gesture, Round } from "../core";
import { language } from "../state/preferences";
import { Choice } from "../ui/Choice";
import { Icon } from "../ui/Icon";
import { editorWords } from "../words/editor";
import { GestureDialog } from "./GestureDialog";
import { editOrNotify } from "./game";
import { CELL_CLASSES, Matrix } from "./Matrix";

/** What a click on a matchup does. */
const tool = signal<"flip" | "tie">("flip");

function changePair(first: Gesture, second: Gesture, otherTool: boolean): void {
  editOrNotify((tool.value === "tie") !== otherTool ? { tie: [first, second] } : { flip: [first, second] });
}

/** The editor of who beats whom. */
export function MatchupCard({ lit }: { lit: Round | undefined }): JSX.Element {
  const say = editorWords();
  const [renaming, setRenaming] = useState<Gesture>();
  return (
    <section class="card matchups" aria-label={say.matchups}>
      <div class="row spread">
        <h2>{say.matchups}</h2>
        <Choice
          label={say.clickTo}
          value={tool.value}
          options={say.tools}
          onChange={(chosen) => {
            tool.value = chosen;
          }}
        />
      </div>
      <Matrix
        lit={lit && [lit.winner.gesture, lit.loser.gesture]}
        onPair={changePair}
        onGesture={setRenaming}
      />
      <div class="row spread">
        <p class="matrix-legend">
          {[2, 1, 0].map((cell) => (
            <span key={cell}>
              <b class={`matchup ${CELL_CLASSES[cell]}`}>{cell}</b> {say.cellMeanings[cell]}
            </span>
          ))}
        </p>
        <button
          type="button"
          class="round outlined"
          aria-label={say.addGesture}
          title={say.addGesture}
          onClick={() => editOrNotify({ addGesture: language.value })}
        >
          <Icon name="plus" />
        </button>
      </div>
      {renaming !== undefined && <GestureDialog gesture={renaming} onClose={() => setRenaming(undefined)} />}
    </section>
  );
}

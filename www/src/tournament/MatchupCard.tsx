import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Gesture, Round } from "../core";
import { language } from "../state/preferences";
import { Choice } from "../ui/Choice";
import { IconButton } from "../ui/Icon";
import { editorWords } from "../words/editor";
import { GestureDialog } from "./GestureDialog";
import { Graph } from "./Graph";
import { editOrNotify, type Pair } from "./game";
import { Matrix } from "./Matrix";
import { CELL_CLASSES } from "./MatrixRow";

/** What a click on a matchup does. */
const tool = signal<"flip" | "tie">("flip");

export function changePair(first: Gesture, second: Gesture, otherTool: boolean): void {
  editOrNotify((tool.value === "tie") !== otherTool ? { tie: [first, second] } : { flip: [first, second] });
}

interface Props {
  lit: Round | undefined;
  /** Marks the pairs whose flip changes the answer. */
  isFlip?: (first: Gesture, second: Gesture) => boolean;
}

/** The editor of who beats whom. */
export function MatchupCard({ lit, isFlip }: Props): JSX.Element {
  const say = editorWords();
  const [view, setView] = useState<"matrix" | "graph">("matrix");
  const [renaming, setRenaming] = useState<Gesture>();
  const pair: Pair | undefined = lit && [lit.winner.gesture, lit.loser.gesture];
  return (
    <section class="card matchups" aria-label={say.matchups}>
      <div class="row spread">
        <Choice label={say.matchups} hideLabel value={view} options={say.views} onChange={setView} />
        <Choice
          label={say.clickTo}
          hideLabel
          value={tool.value}
          options={say.tools}
          onChange={(chosen) => {
            tool.value = chosen;
          }}
        />
      </div>
      {view === "matrix" ? (
        <Matrix lit={pair} isFlip={isFlip} onPair={changePair} onGesture={setRenaming} />
      ) : (
        <Graph lit={pair} isFlip={isFlip} onPair={changePair} />
      )}
      <div class="row spread">
        <p class="matrix-legend">
          {view === "graph"
            ? say.graphHint
            : [2, 1, 0].map((cell) => (
                <span key={cell}>
                  <b class={`matchup ${CELL_CLASSES[cell]}`}>{cell}</b> {say.cellMeanings[cell]}
                </span>
              ))}
        </p>
        <IconButton
          icon="plus"
          class="outlined"
          label={say.addGesture}
          onClick={() => editOrNotify({ addGesture: language.value })}
        />
      </div>
      {renaming !== undefined && <GestureDialog gesture={renaming} onClose={() => setRenaming(undefined)} />}
    </section>
  );
}

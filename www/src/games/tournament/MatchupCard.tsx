import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Gesture } from "../../platform/core";
import { language } from "../../platform/preferences";
import { Choice } from "../../ui/Choice";
import { classes } from "../../ui/helpers";
import { IconButton } from "../../ui/Icon";
import { usePicture } from "../../ui/pictures";
import { useFrame } from "../../ui/useStore";
import { GestureDialog } from "./GestureDialog";
import { Graph } from "./Graph";
import { type Highlights, type Pair, type Tool, useTournament } from "./game";
import { ALL_RENDERED, Matrix } from "./Matrix";
import { MatrixFinder } from "./MatrixFinder";
import { MatrixPicture } from "./MatrixPicture";
import { CELL_CLASSES } from "./MatrixRow";
import { NumberDialog } from "./NumberDialog";
import { editorWords } from "./words/editor";

interface Props extends Highlights {
  /** The cell to keep in view, where that isn't the lit one. */
  follow?: Pair;
  /** The screen has a graph of its own, so this stays a matrix. */
  hasGraphBeside?: boolean;
}

/** The editor of who beats whom. */
export function MatchupCard({ follow, hasGraphBeside, ...highlights }: Props): JSX.Element {
  const [say, game] = [editorWords(), useTournament()];
  const [preferred, isLocked] = [useFrame((frame) => frame.matchups), game.isLocked.value];
  const view = hasGraphBeside ? "matrix" : preferred;
  const [{ chart }, edited] = [game.view.value, game.editedPair.value];
  const [renaming, setRenaming] = useState<Gesture>();
  // What the user has looked up stays in view until the next round takes it elsewhere.
  const wanted = follow ?? highlights.lit;
  const [lookUp, setLookUp] = useState<{ pair: Pair | undefined; during: string }>();
  const found = lookUp?.during === String(wanted) ? lookUp.pair : undefined;
  usePicture("matrix", () => <MatrixPicture {...highlights} />);
  return (
    <section class="card matchups" aria-label={say.matchups}>
      <div class="row spread">
        {hasGraphBeside ? (
          <b>{say.matchups}</b>
        ) : (
          <Choice
            label={say.matchups}
            hideLabel
            value={view}
            options={say.views}
            onChange={(matchups) => game.store.send({ prefer: { matchups } })}
          />
        )}
        {!isLocked && (
          <Choice<Tool>
            label={say.clickTo}
            hideLabel
            value={game.tool.value}
            options={chart ? { number: say.number, ...say.tools } : say.tools}
            onChange={(chosen) => game.chooseTool(chosen)}
          />
        )}
      </div>
      {view === "matrix" && game.labels.value.length >= ALL_RENDERED && (
        <MatrixFinder onFind={(pair) => setLookUp({ pair, during: String(wanted) })} />
      )}
      {view === "matrix" ? (
        <Matrix
          {...highlights}
          lit={edited ?? found ?? highlights.lit}
          follow={edited ?? found ?? wanted}
          onGesture={setRenaming}
        />
      ) : (
        <Graph {...highlights} />
      )}
      <div class={classes("row spread", chart && view === "matrix" && "has-numbers")}>
        <p class="matrix-legend">
          {view === "graph"
            ? !isLocked && say.graphHint
            : [2, 1, 0].map((cell) => (
                <span key={cell}>
                  <b class={`matchup ${CELL_CLASSES[cell]}`}>{chart ? "\u00a0" : String(cell)}</b>{" "}
                  {say.cellMeanings[cell]}
                </span>
              ))}
          {view === "matrix" && highlights.isEvidence && (
            <span>
              <b class="matchup evidence">{"\u00a0"}</b> {say.evidence}
            </span>
          )}
        </p>
        {!isLocked && (
          <IconButton
            icon="plus"
            class="outlined"
            label={say.addGesture}
            repeats
            onClick={() => game.change({ addGesture: language.value })}
          />
        )}
      </div>
      {chart && edited && (
        <NumberDialog
          key={String(edited)}
          chart={chart}
          pair={edited}
          onClose={() => {
            game.editedPair.value = undefined;
          }}
        />
      )}
      {renaming !== undefined && <GestureDialog gesture={renaming} onClose={() => setRenaming(undefined)} />}
    </section>
  );
}

import type { ComponentChildren, JSX } from "preact";
import { download } from "../../platform/download";
import { resultOf } from "../../platform/store";
import { Button } from "../../ui/Button";
import type { GamePage } from "../../ui/gamePage";
import { Pending } from "../../ui/Pending";
import { useStore, useTask } from "../../ui/useStore";
import { Code } from "./Code";
import { Debug } from "./Debug";
import { Draw } from "./Draw";
import { GameSetup } from "./GameSetup";
import { useImpartial } from "./game";
import { Play } from "./Play";
import { Predict } from "./Predict";
import { Plane } from "./plane/Plane";
import { Rules } from "./Rules";
import { Unsolved } from "./Unsolved";
import { fillScene, Watch } from "./Watch";
import { storyOf, summaryOf, tableWords } from "./words/table";

export const impartialPage: GamePage<"game"> = {
  words: tableWords,
  summary: summaryOf,
  Setup: GameSetup,
  modes: { watch: Watch, play: Play, predict: Predict, rules: Rules, draw: Draw, code: Code, debug: Debug },
  Unsolved,
  Preview,
  previewLink: "/game?preset=wythoff&at=3,5&step=38",
  sample: { link: "/game?preset=wythoff", edits: [{ game: { start: "3, 4" } }] },
  Task,
  Exports,
};

/** The filling table and nothing else. */
function Preview(): JSX.Element | null {
  const { screen } = useStore().frame.value;
  const mode = screen.kind === "done" && screen.value.kind === "game" ? screen.value.value : undefined;
  return mode?.kind === "watch" ? <Plane {...fillScene(mode.value)} isBare /> : null;
}

function Task(): JSX.Element {
  return <>{`${storyOf(useImpartial().view.value)} ${tableWords().task}`}</>;
}

function Exports({ children }: { children?: ComponentChildren }): JSX.Element {
  const writing = useTask(useImpartial().query("tableCsv", undefined));
  const table = resultOf(writing);
  return (
    <>
      <div class="row">
        <Button disabled={!table} onClick={() => download("game.csv", table ?? "", "text/csv")}>
          {tableWords().tableCsv}
        </Button>
        {children}
      </div>
      <Pending task={writing} />
    </>
  );
}

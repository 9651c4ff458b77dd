import type { ComponentChildren, JSX } from "preact";
import { download } from "../../platform/download";
import { resultOf } from "../../platform/store";
import { Button } from "../../ui/Button";
import type { GamePage } from "../../ui/gamePage";
import { Pending } from "../../ui/Pending";
import { Toned } from "../../ui/player/Caption";
import { useTask } from "../../ui/useStore";
import { Code } from "./Code";
import { Compare } from "./Compare";
import { tableTask } from "./captions";
import { Debug } from "./Debug";
import { useStones } from "./game";
import { Pattern } from "./Pattern";
import { Piles } from "./Piles";
import { Play } from "./Play";
import { Predict } from "./Predict";
import { Preview } from "./Preview";
import { Recursion } from "./Recursion";
import { StoneSetup } from "./StoneSetup";
import { Watch } from "./Watch";
import { stoneWords } from "./words/stones";

export const stonesPage: GamePage<"stones"> = {
  words: stoneWords,
  summary: ({ draft }) => stoneWords().summary(draft),
  Setup: StoneSetup,
  modes: {
    watch: Watch,
    play: Play,
    predict: Predict,
    recursion: Recursion,
    pattern: Pattern,
    compare: Compare,
    piles: Piles,
    code: Code,
    debug: Debug,
  },
  Preview,
  previewLink: "/stones?n=4&step=10",
  sample: { link: "/stones?n=9", edits: [{ stones: { pile: "10" } }, { stones: { toggleMove: 2 } }] },
  Task,
  Exports,
};

function Task(): JSX.Element {
  return <Toned text={tableTask(useStones().view.value)} />;
}

function Exports({ children }: { children?: ComponentChildren }): JSX.Element {
  const writing = useTask(useStones().query("tableCsv", undefined));
  const table = resultOf(writing);
  return (
    <>
      <div class="row">
        <Button disabled={!table} onClick={() => download("stones.csv", table ?? "", "text/csv")}>
          {stoneWords().tableCsv}
        </Button>
        {children}
      </div>
      <Pending task={writing} />
    </>
  );
}

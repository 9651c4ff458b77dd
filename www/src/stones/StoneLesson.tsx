import type { JSX } from "preact";
import { Debug } from "../debug/Debug";
import { Guarded } from "../player/Guarded";
import { Waiting } from "../player/Waiting";
import { modes } from "../state/modes";
import { Compare } from "./Compare";
import { solved, solving } from "./game";
import { Pattern } from "./Pattern";
import { Piles } from "./Piles";
import { Play } from "./Play";
import { Predict } from "./Predict";
import { Recursion } from "./Recursion";
import { StoneSetup } from "./StoneSetup";
import { Watch } from "./Watch";

const VIEWS = {
  watch: Watch,
  play: Play,
  predict: Predict,
  recursion: Recursion,
  compare: Compare,
  debug: Debug,
};

export function StoneLesson(): JSX.Element {
  const mode = modes.value.stones;
  return (
    <>
      {/* Playing and predicting are the questions that the answer would give away. */}
      <StoneSetup showAnswer={mode !== "play" && mode !== "predict" && mode !== "piles"} />
      <Guarded key={mode}>
        {mode === "pattern" ? <Pattern /> : mode === "piles" ? <Piles /> : <WhenSolved View={VIEWS[mode]} />}
      </Guarded>
    </>
  );
}

function WhenSolved({ View }: { View: (typeof VIEWS)[keyof typeof VIEWS] }): JSX.Element {
  return solved.value ? <View solved={solved.value} /> : <Waiting state={solving.value} />;
}

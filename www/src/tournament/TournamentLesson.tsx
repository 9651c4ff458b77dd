import type { JSX } from "preact";
import { Debug } from "../debug/Debug";
import { Guarded } from "../player/Guarded";
import { modes } from "../state/modes";
import { Experiment } from "./Experiment";
import { Play } from "./Play";
import { Predict } from "./Predict";
import { Search } from "./Search";
import { TournamentSetup } from "./TournamentSetup";
import { Watch } from "./Watch";
import { Why } from "./Why";

const VIEWS = {
  watch: Watch,
  play: Play,
  predict: Predict,
  search: Search,
  why: Why,
  experiment: Experiment,
  debug: Debug,
};

export function TournamentLesson(): JSX.Element {
  const View = VIEWS[modes.value.tournament];
  return (
    <>
      <TournamentSetup />
      <Guarded key={modes.value.tournament}>
        <View />
      </Guarded>
    </>
  );
}

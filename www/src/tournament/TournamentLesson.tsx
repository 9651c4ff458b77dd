import type { JSX } from "preact";
import { TournamentSetup } from "./TournamentSetup";
import { Watch } from "./Watch";

export function TournamentLesson(): JSX.Element {
  return (
    <>
      <TournamentSetup />
      <Watch />
    </>
  );
}

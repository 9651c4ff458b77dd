import type { JSX } from "preact";
import { Waiting } from "../player/Waiting";
import { solved, solving } from "./game";
import { StoneSetup } from "./StoneSetup";
import { Watch } from "./Watch";

export function StoneLesson(): JSX.Element {
  return (
    <>
      <StoneSetup />
      {solved.value ? <Watch solved={solved.value} /> : <Waiting state={solving.value} />}
    </>
  );
}

import type { JSX } from "preact";
import { Screen } from "../player/Screen";
import { goTo, stepWithin } from "../player/timeline";
import { waitingCaption } from "../player/Waiting";
import { numbersOption } from "../state/modes";
import { Pending } from "../ui/Pending";
import { Board } from "./Board";
import { openingCaption, stageCaption } from "./captions";
import { game, solving, verdict } from "./game";

/** Jiwoo's shortest plan, or else her best attempt, played on the stage. */
export function Watch(): JSX.Element {
  // Another plan, chosen among the experiments, stands in for the solver's.
  const chosen = numbersOption("taken");
  const found =
    verdict.value && chosen.length > 0 ? { ...verdict.value, throws: chosen, best: false } : verdict.value;
  const throws = found?.throws ?? [];
  const last = found ? game.value.lastStep(throws) : 0;
  const frame = game.value.frame(throws, stepWithin(last));
  const caption = !found
    ? waitingCaption(solving.value)
    : frame.phase === "opening"
      ? openingCaption(found)
      : stageCaption(frame, found);
  return (
    <Screen class="board" caption={caption} last={last} dwellMs={frame.phase === "faceOff" ? 1300 : 2000}>
      <Board
        frame={frame}
        onRound={(round) => goTo(game.value.stepOfRound(round))}
        overlay={!found && <Pending state={solving.value} />}
      />
    </Screen>
  );
}

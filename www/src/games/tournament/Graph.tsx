import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import type { Gesture } from "../../platform/core";
import { usePicture } from "../../ui/pictures";
import { useDrawing } from "../../ui/useDrawing";
import { GraphDrawing } from "./GraphDrawing";
import { type Highlights, useTournament } from "./game";

/** With more gestures, only the arrows of the one in focus are drawn. */
const ALL_ARROWS = 9;

/** The matchups as a graph. The matrix does all that it does, by keys too. */
export function Graph({ lit, isFlip }: Highlights): JSX.Element {
  const game = useTournament();
  const { pane } = useDrawing();
  const size = game.labels.value.length;
  const [picked, setPicked] = useState(0);
  const shown = lit ?? game.pointedPair.value;
  const focus =
    size <= ALL_ARROWS ? undefined : shown && !shown.includes(picked) ? shown[0] : Math.min(picked, size - 1);
  const leave = (): void => game.mark();
  // One function throughout, so that a vertex isn't drawn again for it.
  const pick = useCallback(
    (gesture: Gesture): void => {
      leave();
      setPicked(gesture);
    },
    [game],
  );
  usePicture("graph", () => <GraphDrawing lit={lit} isFlip={isFlip} focus={focus} isWhole />);
  return (
    <div class="drawing" {...pane} onPointerLeave={leave}>
      <GraphDrawing lit={shown} isFlip={isFlip} focus={focus} onPick={pick} />
    </div>
  );
}

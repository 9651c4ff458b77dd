import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Gesture } from "../core";
import { tournamentDraft } from "../state/work";
import { clamp, classes, range } from "../ui/helpers";
import { editorWords } from "../words/editor";
import { markOf } from "./GestureMark";
import { isPair, nameOf, type Pair, pointedPair } from "./game";

/** With more gestures, only the arrows of the one in focus are drawn. */
const ALL_ARROWS = 9;
const RADIUS = 170;

interface Props {
  lit: Pair | undefined;
  isFlip?: (first: Gesture, second: Gesture) => boolean;
  onPair: (first: Gesture, second: Gesture, otherTool: boolean) => void;
}

/** Who beats whom, as arrows from winner to loser. The matrix does all that it does, by keys too. */
export function Graph({ lit, isFlip, onPair }: Props): JSX.Element {
  const say = editorWords();
  const { matrix } = tournamentDraft.value;
  const size = matrix.length;
  const [picked, pick] = useState(0);
  const shown = lit ?? pointedPair.value;
  const focus =
    size <= ALL_ARROWS ? undefined : shown && !shown.includes(picked) ? shown[0] : Math.min(picked, size - 1);
  // A crowded ring zigzags, which gives each gesture three times the room.
  const rings = size > 40 ? 3 : 1;
  const dot = clamp((2.6 * RADIUS * rings) / size, 8, 30) * (rings > 1 ? 0.85 : 1);
  const at = (gesture: Gesture): [number, number] => {
    const [angle, reach] = [
      (2 * Math.PI * gesture) / size,
      RADIUS + (rings > 1 ? 18 - 20 * (gesture % rings) : 0),
    ];
    return [reach * Math.sin(angle), -reach * Math.cos(angle)];
  };
  const pairs = range(0, size).flatMap((first) =>
    (focus === undefined ? range(0, first) : first === focus ? [] : [focus]).map(
      (second): Pair => [first, second],
    ),
  );

  const arrow = ([first, second]: Pair): JSX.Element => {
    const cell = matrix[first]?.[second] ?? 1;
    const [winner, loser] = cell === 0 ? [second, first] : [first, second];
    const [[x, y], [toX, toY]] = [at(winner), at(loser)];
    const tip = Math.hypot(toX - x, toY - y) - dot - 2;
    const head = Math.min(13, dot * 0.8);
    return (
      // biome-ignore lint/a11y/noStaticElementInteractions: its matrix cell is the button for keys
      <g
        key={`${first} ${second}`}
        class={classes(
          "edge",
          cell === 1 && "tie",
          focus !== undefined && cell !== 1 && (winner === focus ? "win" : "lose"),
          isPair(shown, first, second) && "lit",
          isFlip?.(first, second) && "flip",
        )}
        transform={`translate(${x} ${y}) rotate(${(Math.atan2(toY - y, toX - x) * 180) / Math.PI})`}
        onClick={(event) => onPair(winner, loser, event.shiftKey)}
        onPointerEnter={() => {
          pointedPair.value = [winner, loser];
        }}
      >
        <title>{say.matchup[cell === 1 ? 1 : 2]?.(nameOf(winner), nameOf(loser))}</title>
        <rect x={dot} y={-head / 2} width={Math.max(0, tip - dot)} height={head} />
        <path d={`M${dot} 0H${tip - (cell === 1 ? 0 : head)}`} />
        {cell !== 1 && <polygon points={`${tip},0 ${tip - head},${head / 2} ${tip - head},${-head / 2}`} />}
      </g>
    );
  };

  return (
    <div
      class={classes("drawing graph", rings > 1 && "dense")}
      onPointerLeave={() => {
        pointedPair.value = undefined;
      }}
    >
      <svg viewBox="-204 -204 408 408" role="img" aria-label={say.graph}>
        {pairs.map(arrow)}
        {range(0, size).map((gesture) => (
          // biome-ignore lint/a11y/noStaticElementInteractions: focusing its matrix row does the same
          <g
            key={gesture}
            class={classes("vertex", gesture === focus && "focus")}
            transform={`translate(${at(gesture)})`}
            onClick={() => {
              pointedPair.value = undefined;
              pick(gesture);
            }}
          >
            <title>{nameOf(gesture)}</title>
            <circle r={dot} />
            <text font-size={dot * 1.1}>{markOf(gesture)}</text>
          </g>
        ))}
      </svg>
    </div>
  );
}

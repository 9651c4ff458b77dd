import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Gesture } from "../core";
import { tournamentDraft } from "../state/work";
import { clamp, classes, range } from "../ui/helpers";
import { editorWords } from "../words/editor";
import { markOf } from "./GestureMark";
import { isPair, labels, nameOf, type Pair, pointedPair } from "./game";

/** With more gestures, only the arrows of the one in focus are drawn. */
const ALL_ARROWS = 9;
/** With more, the ring zigzags, which gives each gesture three times the room. */
const ONE_RING = 40;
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
  const pairs = range(0, size).flatMap((first) =>
    (focus === undefined ? range(0, first) : first === focus ? [] : [focus]).map(
      (second): Pair => [first, second],
    ),
  );

  const arrow = ([first, second]: Pair): JSX.Element => {
    const cell = matrix[first]?.[second] ?? 1;
    const [winner, loser] = cell === 0 ? [second, first] : [first, second];
    const look = classes(
      focus !== undefined && cell !== 1 && (winner === focus ? "win" : "lose"),
      isPair(shown, first, second) && "lit",
      isFlip?.(first, second) && "flip",
    );
    return (
      <Arrow
        key={focus === undefined ? `${first} ${second}` : first}
        winner={winner}
        loser={loser}
        isTie={cell === 1}
        look={look}
        onPair={onPair}
      />
    );
  };

  return (
    <div
      class={classes("drawing graph", size > ONE_RING && "dense")}
      onPointerLeave={() => {
        pointedPair.value = undefined;
      }}
    >
      <svg viewBox="-204 -204 408 408" role="img" aria-label={say.graph}>
        {pairs.map(arrow)}
        {range(0, size).map((gesture) => (
          <Vertex key={gesture} gesture={gesture} isFocus={gesture === focus} onPick={pick} />
        ))}
      </svg>
    </div>
  );
}

/** Where a gesture is drawn, and its radius. */
function placeOf(gesture: Gesture): [x: number, y: number, dot: number] {
  const size = labels.value.length;
  const isDense = size > ONE_RING;
  const dot = isDense ? 0.85 * clamp((7.8 * RADIUS) / size, 8, 30) : clamp((2.6 * RADIUS) / size, 8, 30);
  const [angle, reach] = [(2 * Math.PI * gesture) / size, RADIUS + (isDense ? 18 - 20 * (gesture % 3) : 0)];
  return [reach * Math.sin(angle), -reach * Math.cos(angle), dot];
}

interface ArrowProps extends Pick<Props, "onPair"> {
  winner: Gesture;
  loser: Gesture;
  isTie: boolean;
  /** Its classes. */
  look: string;
}

function Arrow({ winner, loser, isTie, look, onPair }: ArrowProps): JSX.Element {
  const [[x, y, dot], [toX, toY]] = [placeOf(winner), placeOf(loser)];
  const tip = Math.hypot(toX - x, toY - y) - dot - 2;
  const head = Math.min(13, dot * 0.8);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: its matrix cell is the button for keys
    <g
      class={classes("edge", isTie && "tie", look)}
      transform={`translate(${x} ${y}) rotate(${(Math.atan2(toY - y, toX - x) * 180) / Math.PI})`}
      onClick={(event) => onPair(winner, loser, event.shiftKey)}
      onPointerEnter={() => {
        pointedPair.value = [winner, loser];
      }}
    >
      <title>{editorWords().matchup[isTie ? 1 : 2]?.(nameOf(winner), nameOf(loser))}</title>
      <rect x={dot} y={-head / 2} width={Math.max(0, tip - dot)} height={head} />
      <path d={`M${dot} 0H${tip - (isTie ? 0 : head)}`} />
      {!isTie && <polygon points={`${tip},0 ${tip - head},${head / 2} ${tip - head},${-head / 2}`} />}
    </g>
  );
}

interface VertexProps {
  gesture: Gesture;
  isFocus: boolean;
  onPick: (gesture: Gesture) => void;
}

function Vertex({ gesture, isFocus, onPick }: VertexProps): JSX.Element {
  const [x, y, dot] = placeOf(gesture);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: focusing its matrix row does the same
    <g
      class={classes("vertex", isFocus && "focus")}
      transform={`translate(${x} ${y})`}
      onClick={() => {
        pointedPair.value = undefined;
        onPick(gesture);
      }}
    >
      <title>{nameOf(gesture)}</title>
      <circle r={dot} />
      <text font-size={dot * 1.1}>{markOf(gesture)}</text>
    </g>
  );
}

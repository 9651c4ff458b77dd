import type { JSX } from "preact";
import type { Gesture } from "../../platform/core";
import { clamp, classes, range } from "../../ui/helpers";
import { shortened, textWidth } from "../../ui/svgText";
import { matchupWords } from "../../words/matchups";
import { Face } from "./GestureMark";
import { type Highlights, useTournament } from "./game";
import { editorWords } from "./words/editor";

/** With more gestures, the names stand out from the ring like spokes. */
const LEVEL_NAMES = 9;
/** With more, the ring zigzags, which gives each gesture three times the room. */
const ONE_RING = 40;
const RADIUS = 170;
const LEVEL_SIZE = 21;
const SPOKE_LENGTH = 76;

interface Props extends Highlights {
  /** With one, only its arrows are drawn. */
  focus: Gesture | undefined;
  onPick?: (gesture: Gesture) => void;
  /** No name is cut short. */
  isWhole?: boolean;
}

/** Who beats whom, as arrows from winner to loser. */
export function GraphDrawing({ lit, isFlip, focus, onPick, isWhole }: Props): JSX.Element {
  const [say, game] = [editorWords(), useTournament()];
  const { matrix } = game.view.value;
  const size = matrix.length;
  const gestures = range(0, size);
  const pairs = gestures.flatMap((first) =>
    (focus === undefined ? range(0, first) : first === focus ? [] : [focus]).map(
      (second) => [first, second] as const,
    ),
  );
  const arrow = ([first, second]: readonly [Gesture, Gesture]): JSX.Element => {
    const cell = matrix[first]?.[second] ?? 1;
    const [winner, loser] = cell === 0 ? [second, first] : [first, second];
    const look = classes(
      focus !== undefined && cell !== 1 && (winner === focus ? "win" : "lose"),
      lit?.includes(first) && lit.includes(second) && "lit",
    );
    const key = focus === undefined ? `${first} ${second}` : first;
    return (
      <Arrow
        key={key}
        winner={winner}
        loser={loser}
        isTie={cell === 1}
        isFlip={isFlip?.(first, second) ?? false}
        look={look}
      />
    );
  };

  const widest = (text: number): number =>
    Math.max(...gestures.map((each) => textWidth(game.captionOf(each), text)));
  const levelRoom = size > 5 ? 108 : 150;
  const isLevel = size <= LEVEL_NAMES && !(isWhole && widest(LEVEL_SIZE) > levelRoom);
  const text = isLevel ? LEVEL_SIZE : clamp((5.6 * RADIUS) / size, 9, 18);
  const room = isLevel ? levelRoom : isWhole ? widest(text) + 1 : SPOKE_LENGTH;
  const [across, down] = isLevel ? [RADIUS + 76, RADIUS + 62] : [RADIUS + 36 + room, RADIUS + 36 + room];
  return (
    <svg
      class={classes("graph", size > ONE_RING && "dense")}
      viewBox={`${-across} ${-down} ${2 * across} ${2 * down}`}
      role="img"
      aria-label={say.graph}
    >
      {pairs.map(arrow)}
      {gestures.map((gesture) => (
        <Vertex
          key={gesture}
          gesture={gesture}
          isFocus={gesture === focus}
          isLevel={isLevel}
          text={text}
          room={room}
          onPick={onPick}
        />
      ))}
    </svg>
  );
}

/** Where a gesture is drawn, and its radius. */
function placeOf(gesture: Gesture, size: number): [x: number, y: number, dot: number] {
  const isDense = size > ONE_RING;
  const dot = isDense ? 0.85 * clamp((7.8 * RADIUS) / size, 8, 30) : clamp((2.6 * RADIUS) / size, 8, 30);
  const [angle, reach] = [(2 * Math.PI * gesture) / size, RADIUS + (isDense ? 18 - 20 * (gesture % 3) : 0)];
  return [reach * Math.sin(angle), -reach * Math.cos(angle), dot];
}

interface ArrowProps {
  winner: Gesture;
  loser: Gesture;
  isTie: boolean;
  isFlip: boolean;
  /** Its classes. */
  look: string;
}

function Arrow({ winner, loser, isTie, isFlip, look }: ArrowProps): JSX.Element {
  const game = useTournament();
  const size = game.labels.value.length;
  const [[x, y, dot], [toX, toY]] = [placeOf(winner, size), placeOf(loser, size)];
  const tip = Math.hypot(toX - x, toY - y) - dot - 2;
  const head = Math.min(13, dot * 0.8);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: its matrix cell is the button for keys
    <g
      class={classes("edge", isTie && "tie", isFlip && "flip", look)}
      transform={`translate(${x} ${y}) rotate(${(Math.atan2(toY - y, toX - x) * 180) / Math.PI})`}
      onClick={(event) => game.changePair([winner, loser], event.shiftKey, isFlip)}
      onPointerEnter={() => game.mark([[winner, loser]])}
    >
      <title>{matchupWords()[isTie ? 1 : 2]?.(game.nameOf(winner), game.nameOf(loser))}</title>
      <rect x={dot} y={-head / 2} width={Math.max(0, tip - dot)} height={head} />
      <path d={`M${dot} 0H${tip - (isTie ? 0 : head)}`} />
      {!isTie && <polygon points={`${tip},0 ${tip - head},${head / 2} ${tip - head},${-head / 2}`} />}
    </g>
  );
}

interface VertexProps {
  gesture: Gesture;
  isFocus: boolean;
  isLevel: boolean;
  /** The name's size, and how long it may be. */
  text: number;
  room: number;
  onPick: ((gesture: Gesture) => void) | undefined;
}

function Vertex({ gesture, isFocus, isLevel, text, room, onPick }: VertexProps): JSX.Element {
  const game = useTournament();
  const size = game.labels.value.length;
  const [x, y, dot] = placeOf(gesture, size);
  const name = shortened(game.captionOf(gesture), text, room);
  // On the left a spoke is turned over, so that no name is upside down.
  const way = 2 * gesture > size ? -1 : 1;
  const spoke = `rotate(${(360 * gesture) / size - 90 * way}) translate(${way * (RADIUS + (size > ONE_RING ? 30 : dot + 4))})`;
  const level = `translate(${1.1 * x} ${y + (y > 0 ? 1 : -1) * (dot + 0.8 * text)})`;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: focusing its matrix row does the same
    <g class={classes("vertex", isFocus && "focus")} onClick={() => onPick?.(gesture)}>
      <title>{game.nameOf(gesture)}</title>
      <g transform={`translate(${x} ${y})`}>
        <circle r={dot} />
        <Face gesture={gesture} radius={0.86 * dot} />
      </g>
      <text
        class="vertex-name"
        font-size={text}
        text-anchor={isLevel ? "middle" : way > 0 ? "start" : "end"}
        transform={isLevel ? level : spoke}
      >
        {name}
      </text>
    </g>
  );
}

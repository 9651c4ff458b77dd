import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Explosion as Calls, TableCell } from "../../platform/core";
import { resultOf } from "../../platform/store";
import { clamp, classes, range } from "../../ui/helpers";
import { usePicture } from "../../ui/pictures";
import { useDrawing } from "../../ui/useDrawing";
import type { Size } from "../../ui/useSize";
import { useFrame } from "../../ui/useStore";
import { label } from "../../words/cells";
import { brief } from "../../words/numbers";
import { useStones } from "./game";
import { recursionWords } from "./words/recursion";

/** Room for the first column's count. */
const EDGE = 14;
const EXPORTED: Size = { width: 1200, height: 620 };

/** Every call of plain recursion, each in the column of its pile. Collapsed, a column is one cell. */
export function Explosion({ isCollapsed }: { isCollapsed: boolean }): JSX.Element {
  const game = useStones();
  const { size, pane } = useDrawing();
  const gameLink = useFrame((frame) => frame.gameLink);
  const calls = useMemo(() => resultOf(game.query("explosion", undefined)), [game, gameLink]);
  const cells = resultOf(game.query("cells", { from: 0, to: calls?.counts.length ?? 0 })) ?? [];
  const draw = (view: Size): JSX.Element => (
    <Fan {...view} calls={calls} cells={cells} isCollapsed={isCollapsed} />
  );
  usePicture("tree", () => draw(EXPORTED));
  return (
    <div class="drawing" {...pane}>
      {size.width > 0 && draw(size)}
    </div>
  );
}

interface FanProps extends Size {
  calls: Calls | undefined;
  cells: TableCell[];
  isCollapsed: boolean;
}

function Fan({ width, height, calls, cells, isCollapsed }: FanProps): JSX.Element {
  const say = recursionWords();
  const pitch = (width - 2 * EDGE) / cells.length;
  const side = Math.min(0.9 * pitch, height / 3);
  // In steps, since each new size is a font to load.
  const text = clamp(2 * Math.floor(0.17 * pitch), 12, 28);
  const tall = height - 4.4 * text;
  const xOf = (pile: number): number => EDGE + (pile + 0.5) * pitch;
  // Where the columns are narrow, only some are labelled.
  const every = [1, 2, 5, 10].find((step) => step * pitch > 2.9 * text) ?? 10;
  const labelled = range(0, cells.length).filter((pile) => pile % every === 0);
  return (
    <svg
      class={classes("explosion", isCollapsed && "collapsed")}
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={say.explosion}
    >
      <g class="explosion-calls" style={{ transformOrigin: `${xOf(cells.length - 1)}px ${tall / 2}px` }}>
        <g transform={`translate(${xOf(0)}) scale(${pitch} ${tall / (calls?.height ?? 1)})`}>
          <path d={calls?.path} vector-effect="non-scaling-stroke" />
          <path
            class="dots"
            d={calls?.dots}
            stroke-width={clamp(pitch / 7, 3, 8)}
            vector-effect="non-scaling-stroke"
          />
        </g>
      </g>
      {isCollapsed &&
        cells.map(
          ({ outcome }, pile) =>
            outcome && (
              <g key={pile} class={`square ${outcome}`} transform={`translate(${xOf(pile)} ${tall / 2})`}>
                <rect
                  x={-side / 2}
                  y={-side / 2}
                  width={side}
                  height={side}
                  rx={side * (outcome === "lose" ? 0.5 : 0.22)}
                />
                {side > 26 && <text font-size={side * 0.38}>{label(outcome)}</text>}
              </g>
            ),
        )}
      <g class="explosion-axis" style={{ translate: `0 ${isCollapsed ? (tall + side) / 2 : tall}px` }}>
        <g font-size={text}>
          {labelled.map((pile) => (
            <text key={pile} x={xOf(pile)} y={0.9 * text}>
              {pile}
            </text>
          ))}
        </g>
        <g font-size={Math.max(11, Math.round(0.8 * text))}>
          {labelled.map((pile) => (
            <text key={pile} class="number" x={xOf(pile)} y={2.1 * text}>
              {`×${brief(isCollapsed ? 1 : (calls?.counts[pile] ?? 0))}`}
            </text>
          ))}
        </g>
      </g>
      <text class="number" x={width / 2} y={height - 0.8 * text} font-size={text}>
        {say.axis}
      </text>
    </svg>
  );
}

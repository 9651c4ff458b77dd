import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { theme } from "../state/preferences";
import { stoneWords } from "../words/stones";
import type { Solved } from "./game";
import { paintOverview } from "./painting";

/** A shorter table is all in view anyway. */
const FEWEST_CELLS = 61;
const MOST_PIXELS = 1200;

/** A long table as one strip, to show how far the filling has come. */
export function Minimap({
  solved: { game, lastCell },
  filled,
}: {
  solved: Solved;
  filled: number;
}): JSX.Element | null {
  const canvas = useRef<HTMLCanvasElement>(null);
  const cells = lastCell + 1;
  useEffect(() => {
    const perPixel = Math.ceil(cells / MOST_PIXELS);
    paintOverview(canvas.current, game, {
      columns: Math.ceil(cells / perPixel),
      rows: 1,
      from: 0,
      to: cells,
      perPixel,
    });
  }, [game, cells, theme.value]);
  if (cells < FEWEST_CELLS) return null;
  return (
    <div class="minimap" role="img" aria-label={stoneWords().overview}>
      <canvas ref={canvas} style={{ clipPath: `inset(0 ${100 - (100 * filled) / cells}% 0 0)` }} />
    </div>
  );
}

import type { Overview, StoneGame } from "../core";

type Colour = [number, number, number];

/** A colour token's current value. They are all written as #rrggbb. */
function token(name: string): Colour {
  const hex = Number.parseInt(
    getComputedStyle(document.documentElement).getPropertyValue(name).trim().slice(1),
    16,
  );
  return [hex >> 16, (hex >> 8) & 255, hex & 255];
}

/** Has the core paint part of the table. Losses are the marks, on a quiet ground of wins. */
export function paintOverview(
  canvas: HTMLCanvasElement | null,
  game: StoneGame,
  view: Omit<Overview, "win" | "lose">,
): void {
  const context = canvas?.getContext("2d");
  if (!canvas || !context || view.columns < 1 || view.rows < 1) return;
  canvas.width = view.columns;
  canvas.height = view.rows;
  game.paint(context, { ...view, win: token("--win-soft"), lose: token("--lose") });
}

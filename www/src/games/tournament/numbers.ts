// A chart's numbers and a mix's shares, short enough for a picture.

import type { ChartView } from "../../platform/core";

/** A cell in full, as it would be typed. */
export function typedCell({ cells, isPercent }: ChartView, row: number, column: number): string {
  const number = (cells[row]?.[column] ?? 0).toFixed(10).replace(/\.?0+$/, "");
  return number + (isPercent ? "%" : "");
}

export function rounded(number: number): string {
  if (Math.abs(number) >= 10_000) return `${Math.round(number / 1000)}k`;
  const text = String(Number(number.toFixed(Math.abs(number) < 10 ? 2 : Math.abs(number) < 100 ? 1 : 0)));
  return text.replace(/^(-?)0\./, "$1.");
}

/** In at most four characters or so. Where rounding would make a win look like a tie, a sign says which way it goes. */
export function shortCell({ cells }: ChartView, row: number, column: number): string {
  const [own = 0, mirror = 0] = [cells[row]?.[column], cells[column]?.[row]];
  const text = rounded(own);
  return own === mirror || text !== rounded(mirror) ? text : text + (own > mirror ? "+" : "−");
}

export function percent(share: number): string {
  return share > 0 && share < 0.0005 ? "<0.1%" : `${Number((100 * share).toFixed(1))}%`;
}

/** A share's change, in percentage points. Empty if it is too small to show. */
export function points(change: number): string {
  const size = Number((100 * Math.abs(change)).toFixed(1));
  return size === 0 ? "" : `${change > 0 ? "▲" : "▼"}${size}`;
}

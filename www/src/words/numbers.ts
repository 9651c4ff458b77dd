import { language } from "../platform/preferences";

export type Count = number | string;

/** `1,234,567`. A string of digits may be of any length. Up to 9999 is left as it is. */
export function grouped(count: Count): string {
  const digits = String(count);
  return /^\d{5,}$/.test(digits) ? digits.replace(/\B(?=(\d{3})+$)/g, ",") : digits;
}

/** `1 stone`, `2 stones`. */
export function plural(count: Count, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${String(count) === "1" ? one : many}`;
}

/** `1, 3 or 4`. */
export function listed(items: Count[], conjunction: string): string {
  const words = items.map(grouped);
  return words.length < 2
    ? words.join("")
    : `${words.slice(0, -1).join(", ")} ${conjunction} ${words.at(-1)}`;
}

/** Exact while a number can be, and as `3.1 × 10²⁰⁸` after that. */
export function roughly(count: number): string {
  if (Number.isSafeInteger(count)) return grouped(count);
  const raised = (power: string): string =>
    power.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)));
  return `≈ ${count.toExponential(1).replace(/e\+(\d+)/, (_, power: string) => ` × 10${raised(power)}`)}`;
}

const UNITS = {
  en: { T: 1e12, B: 1e9, M: 1e6, K: 1e3 },
  ko: { 조: 1e12, 억: 1e8, 만: 1e4 },
};

/** `21K`, or `2.1만`. The first use of `Intl` takes longer than a frame. */
export function brief(count: number): string {
  const rounded = Number(count.toPrecision(2));
  const unit = Object.entries(UNITS[language.value]).find(([, size]) => rounded >= size);
  return unit && count >= 10_000 ? `${rounded / unit[1]}${unit[0]}` : String(count);
}

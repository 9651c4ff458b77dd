import type { JSX } from "preact";

interface Props {
  label: string;
  value: number;
  least: number;
  most: number;
  onChange: (value: number) => void;
}

export function Slider({ label, value, least, most, onChange }: Props): JSX.Element {
  return (
    <input
      type="range"
      aria-label={label}
      min={least}
      max={most}
      value={value}
      style={{ "--done": `${(100 * (value - least)) / Math.max(1, most - least)}%` }}
      onInput={(event) => onChange(Math.round(event.currentTarget.valueAsNumber))}
    />
  );
}

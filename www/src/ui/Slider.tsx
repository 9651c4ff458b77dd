import type { JSX } from "preact";
import { useRef } from "preact/hooks";

interface Props {
  label: string;
  value: number;
  least: number;
  most: number;
  onChange: (value: number) => void;
}

export function Slider({ label, value, least, most, onChange }: Props): JSX.Element {
  const timer = useRef<number | undefined>(undefined);
  return (
    <input
      type="range"
      aria-label={label}
      min={least}
      max={most}
      value={value}
      style={{ "--done": `${(100 * (value - least)) / Math.max(1, most - least)}%` }}
      onInput={({ currentTarget: { valueAsNumber } }) => {
        // A drag is heard at the start of a frame. The thumb is painted first, and the view catches up.
        clearTimeout(timer.current);
        timer.current = setTimeout(() => onChange(Math.round(valueAsNumber)));
      }}
    />
  );
}

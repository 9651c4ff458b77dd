import type { JSX } from "preact";

/** Strokes on a 24 × 24 grid. */
const PATHS = {
  first: "M6 5v14M18 6l-7 6 7 6",
  back: "M15 6l-7 6 7 6",
  next: "M9 6l7 6-7 6",
  last: "M18 5v14M6 6l7 6-7 6",
  play: "M8.5 6v12l10-6z",
  pause: "M8 6h1.5v12H8zM14.5 6H16v12h-1.5z",
  plus: "M12 6v12M6 12h12",
  minus: "M6 12h12",
  close: "M6 6l12 12M18 6L6 18",
  edit: "M4 20l1-4.5L16 4.5l3.5 3.5-11 11zM13.5 7l3.5 3.5",
  theme: "M12 4a8 8 0 100 16 8 8 0 000-16v16M14 5v14M16 6v12M18 7.5v9",
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface ButtonProps {
  icon: IconName;
  label: string;
  onClick: (event: MouseEvent) => void;
  class?: string;
  /** Has nothing to do just now. Unlike a disabled button, it keeps the focus. */
  idle?: boolean;
}

export function IconButton({ icon, label, onClick, class: extra = "", idle }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={`round ${extra}`}
      aria-label={label}
      title={label}
      aria-disabled={idle}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}

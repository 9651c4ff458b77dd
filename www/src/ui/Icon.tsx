import type { JSX } from "preact";
import { Button } from "./Button";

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
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3",
  restart: "M5 12a7 7 0 102-5L4.5 9.5M4.5 4.5v5h5",
  fit: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  fold: "M8 5l4 4 4-4M8 19l4-4 4 4M5 12h14",
  skip: "M4 15a8 7 0 0116 0l-4-2m4 2l2-4M12 18v.1",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  share: "M12 15V4M8 8l4-4 4 4M6 12H5v8h14v-8h-1",
  menu: "M4 7h16M4 12h16M4 17h16",
  book: "M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2v13",
  present: "M3 5h18v11H3zM12 16v4M8 20h8",
  check: "M5 13l5 5L19 7",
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
  onClick: () => void;
  class?: string;
  idle?: boolean;
}

export function IconButton({ icon, class: extra = "", ...button }: ButtonProps): JSX.Element {
  return (
    <Button class={`round ${extra}`} {...button}>
      <Icon name={icon} />
    </Button>
  );
}

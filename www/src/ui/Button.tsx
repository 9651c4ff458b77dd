import type { ComponentChildren, JSX } from "preact";

interface Props {
  onClick: () => void;
  class?: string;
  /** For a button that toggles. */
  pressed?: boolean;
  /** Has nothing to do just now. Unlike a disabled button, it keeps the focus. */
  idle?: boolean;
  /** Where the content alone doesn't name it. */
  label?: string;
  children: ComponentChildren;
}

export function Button({ onClick, class: extra, pressed, idle, label, children }: Props): JSX.Element {
  return (
    <button
      type="button"
      class={extra}
      aria-pressed={pressed}
      aria-disabled={idle}
      aria-label={label}
      title={label}
      onClick={() => idle || onClick()}
    >
      {children}
    </button>
  );
}

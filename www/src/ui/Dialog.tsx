import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useOverlay } from "../platform/overlays";
import { shellWords } from "../words/shell";
import { IconButton } from "./Icon";

interface Props {
  title: string;
  onClose: () => void;
  /** In the place of closing it. */
  onClickOutside?: (event: MouseEvent) => void;
  class?: string;
  children: ComponentChildren;
}

/** Open for as long as it is rendered. Escape, Back or a click outside closes it. */
export function Dialog({
  title,
  onClose,
  onClickOutside = () => onClose(),
  class: extra,
  children,
}: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const isPressedOutside = useRef(false);
  useOverlay(onClose);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    const first = element?.querySelector<HTMLElement>(
      ".dialog-body :is(input, textarea, [aria-pressed=true]):not([readonly])",
    );
    first?.focus();
    // What is typed next is meant to replace it.
    if (first instanceof HTMLInputElement) first.select();
    // Closing, rather than only removing it, gives the focus back to what opened it.
    return () => element?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does the same
    <dialog
      ref={dialog}
      class={extra}
      aria-labelledby={id}
      onCancel={(event) => event.target === dialog.current && onClose()}
      onPointerDown={(event) => {
        isPressedOutside.current = event.target === dialog.current;
      }}
      // Only once the click is over, or the rest of it would land on what lies under the dialog.
      onClick={(event) =>
        isPressedOutside.current && event.target === dialog.current && onClickOutside(event)
      }
    >
      <div class="dialog-head">
        <h2 id={id}>{title}</h2>
        <IconButton icon="close" label={shellWords().close} onClick={onClose} />
      </div>
      <div class="dialog-body">{children}</div>
    </dialog>
  );
}

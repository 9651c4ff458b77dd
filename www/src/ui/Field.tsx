import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { Failure } from "../core/attempt";
import { isComposing } from "../player/keys";
import { shellWords } from "../words/shell";
import { IconButton } from "./Icon";
import { Problems } from "./Problems";

interface Props {
  label: string;
  value: string;
  /** Applies the text if it is valid, and otherwise says why not. */
  commit: (text: string, repair: boolean) => Failure | undefined;
  /** Adds − and + buttons, for a whole number. */
  stepper?: boolean;
  hideLabel?: boolean;
  class?: string;
  /** Enter was pressed on valid text. */
  onDone?: () => void;
}

/** Text as the user typed it, kept while the value that it was typed over still stands. */
interface Typed {
  text: string;
  over: string | undefined;
  failure: Failure | undefined;
}

/** A text field whose every keystroke takes effect if it can. Bad text changes nothing. */
export function Field(props: Props): JSX.Element {
  const { label, value, commit, stepper, hideLabel, class: extra = "", onDone } = props;
  const say = shellWords();
  const id = useId();
  const [kept, setTyped] = useState<Typed>();
  // Valid text is typed over the value that it produces, which is first known here.
  if (kept) kept.over ??= value;
  const typed = kept?.over === value ? kept : undefined;
  if (kept && !typed) setTyped(undefined);

  const enter = (text: string, repair = false): void => {
    const failure = commit(text, repair);
    setTyped({ text, failure, over: failure ? value : undefined });
  };
  const nudge = (by: bigint): void => enter(String(BigInt(value) + by));
  const onKeyDown = (event: KeyboardEvent): void => {
    if (isComposing(event)) return;
    if (event.key === "Escape" && typed?.failure) setTyped(undefined);
    else if (event.key === "Enter" && !typed?.failure) onDone?.();
    else if (stepper && event.key === "ArrowUp") nudge(1n);
    else if (stepper && event.key === "ArrowDown") nudge(-1n);
    else return;
    event.preventDefault();
  };
  const text = typed?.text ?? value;

  return (
    <div class={`field ${extra}`}>
      <label for={id} class={hideLabel ? "unseen" : undefined}>
        {label}
      </label>
      <div class={stepper ? "field-box stepper" : "field-box"}>
        {stepper && <IconButton icon="minus" label={say.fewer(label)} onClick={() => nudge(-1n)} />}
        <input
          id={id}
          type="text"
          value={text}
          inputMode={stepper ? "numeric" : undefined}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          style={{ "--letters": text.length }}
          aria-invalid={typed?.failure !== undefined}
          aria-describedby={typed?.failure && `${id}-error`}
          onInput={(event) => enter(event.currentTarget.value)}
          onBlur={() => typed?.failure ?? setTyped(undefined)}
          onKeyDown={onKeyDown}
        />
        {stepper && <IconButton icon="plus" label={say.more(label)} onClick={() => nudge(1n)} />}
      </div>
      {typed?.failure && (
        <Problems
          id={`${id}-error`}
          failure={typed.failure}
          repair={() => enter(typed.text, true)}
          dismiss={() => setTyped(undefined)}
        />
      )}
    </div>
  );
}

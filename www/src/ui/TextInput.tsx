import type { JSX } from "preact";

interface Props {
  label: string;
  value: string;
  onInput: (text: string) => void;
  numeric?: boolean;
  placeholder?: string;
}

/** A labelled field in a form that is checked as a whole. */
export function TextInput({ label, value, onInput, numeric, placeholder }: Props): JSX.Element {
  return (
    <label class={numeric ? "field" : "field wide"}>
      <span>{label}</span>
      <span class="field-box">
        <input
          type="text"
          inputMode={numeric ? "numeric" : undefined}
          spellcheck={false}
          placeholder={placeholder}
          value={value}
          style={{ "--letters": value.length }}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      </span>
    </label>
  );
}

import type { JSX } from "preact";

interface Props<T extends string> {
  label: string;
  value: T | undefined;
  /** Each option's wording, in the order shown. */
  options: Partial<Record<T, string>>;
  onChange: (value: T) => void;
  hideLabel?: boolean;
}

const entries = <T extends string>(options: Partial<Record<T, string>>): [T, string][] =>
  Object.entries(options) as [T, string][];

/** A few options, all in view. */
export function Choice<T extends string>({
  label,
  value,
  options,
  onChange,
  hideLabel,
}: Props<T>): JSX.Element {
  return (
    <div class="field">
      {!hideLabel && <span aria-hidden="true">{label}</span>}
      <fieldset class="segments" aria-label={label}>
        {entries(options).map(([option, wording]) => (
          <button key={option} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
            {wording}
          </button>
        ))}
      </fieldset>
    </div>
  );
}

/** Many options, in a list that drops down. `none` is shown while the value is none of them. */
export function Select<T extends string>(props: Props<T> & { none?: string }): JSX.Element {
  const { label, value, options, onChange, hideLabel, none } = props;
  return (
    <label class="field">
      <span class={hideLabel ? "unseen" : undefined}>{label}</span>
      <select
        value={value ?? ""}
        onChange={({ currentTarget }) => {
          const chosen = currentTarget.value as T;
          currentTarget.value = value ?? "";
          onChange(chosen);
        }}
      >
        {value === undefined && (
          <option value="" disabled>
            {none}
          </option>
        )}
        {entries(options).map(([option, wording]) => (
          <option key={option} value={option}>
            {wording}
          </option>
        ))}
      </select>
    </label>
  );
}

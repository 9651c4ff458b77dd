import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type StoneMethod, stoneListing } from "../core";
import { stoneDraft } from "../state/work";
import { CodePanel, notation } from "../ui/CodePanel";

interface Props {
  method: StoneMethod;
  running?: string;
  values?: string;
}

export function StoneCode({ method, running, values }: Props): JSX.Element {
  const draft = stoneDraft.value;
  const lines = useMemo(() => stoneListing(draft, method, notation.value), [draft, method, notation.value]);
  return <CodePanel lines={lines} running={running} values={values} />;
}

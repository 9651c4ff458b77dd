import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Line } from "../core";
import { Toned } from "../player/Caption";
import { shellWords } from "../words/shell";

interface Props {
  lines: Line[];
  /** The mark of the running line. */
  running: string | undefined;
  /** The variables' values at this step. */
  values?: string;
}

export function CodePanel({ lines, running, values }: Props): JSX.Element {
  const say = shellWords();
  const listing = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => {
    const pane = listing.current;
    const line = pane?.querySelector<HTMLElement>(".running");
    if (!pane || !line) return;
    const isInView =
      line.offsetTop >= pane.scrollTop &&
      line.offsetTop + line.offsetHeight <= pane.scrollTop + pane.clientHeight;
    if (!isInView) pane.scrollTop = line.offsetTop - pane.clientHeight / 2;
  }, [running, lines]);
  return (
    <section class="card code" aria-label={say.code}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it */}
      <pre ref={listing} tabIndex={0}>
        {lines.map(({ code, mark }, index) => (
          <code key={index} class={mark !== undefined && mark === running ? "running" : undefined}>
            <Toned text={`${code}\n`} />
          </code>
        ))}
      </pre>
      <p class="code-values">{values}</p>
    </section>
  );
}

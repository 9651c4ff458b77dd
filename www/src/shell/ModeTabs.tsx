import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { lesson, MODES, mode, openMode } from "../state/modes";
import { shellWords } from "../words/shell";

export function ModeTabs(): JSX.Element {
  const say = shellWords();
  const tabs = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const open = tabs.current?.querySelector<HTMLElement>("[aria-current=page]");
    if (open)
      tabs.current?.scrollTo({ left: open.offsetLeft + (open.offsetWidth - tabs.current.clientWidth) / 2 });
  }, [mode.value]);
  return (
    <nav class="modes" aria-label={say.mode} ref={tabs}>
      {MODES[lesson.value].map((name) => (
        <button
          key={name}
          type="button"
          aria-current={name === mode.value ? "page" : undefined}
          onClick={() => openMode(lesson.value, name)}
        >
          {say.modes[name]}
        </button>
      ))}
    </nav>
  );
}

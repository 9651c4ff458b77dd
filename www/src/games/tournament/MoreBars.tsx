import type { JSX, RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { useBeforePaint } from "../../ui/useBeforePaint";
import { useSize } from "../../ui/useSize";
import { balanceWords } from "./words/balance";

interface Props {
  list: RefObject<HTMLElement | null>;
  count: number;
  isAcross: boolean;
}

/** A phone shows no scroll bar, and without this the bars in view would pass for all of them. */
export function MoreBars({ list, count, isAcross }: Props): JSX.Element | null {
  const say = balanceWords();
  const size = useSize(list, true);
  const [hidden, setHidden] = useState({ before: 0, after: 0 });
  const measure = (): void => {
    if (!list.current) return;
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight } = list.current;
    const [from, view, all] = isAcross
      ? [scrollLeft, size.width, scrollWidth]
      : [scrollTop, size.height, scrollHeight];
    const bars = (length: number): number => Math.round((count * length) / Math.max(1, all));
    setHidden({ before: bars(from), after: bars(all - from - view) });
  };
  useBeforePaint(measure, [size, count]);
  useEffect(() => {
    const element = list.current;
    element?.addEventListener("scroll", measure);
    return () => element?.removeEventListener("scroll", measure);
  }, [size, count]);
  if (hidden.before + hidden.after === 0) return null;

  const turn = (): void => {
    const pages = hidden.after > 0 ? 0.75 : -count;
    list.current?.scrollBy({ left: pages * size.width, top: pages * size.height });
  };
  const [onward, back] = isAcross ? ["›", "‹"] : ["▾", "▴"];
  return (
    <Button class="mix-more" repeats onClick={turn}>
      {hidden.after > 0 ? `${say.more(hidden.after)} ${onward}` : `${say.toStart} ${back}`}
    </Button>
  );
}

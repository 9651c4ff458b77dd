import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Failure } from "../core/attempt";
import { IconButton } from "../ui/Icon";
import { Problems } from "../ui/Problems";
import { shellWords } from "../words/shell";

const NEWS_MS = 7000;

/** Something to say that belongs to no field. News is a function so that it follows the language. */
type Notice = { news: () => string } | { failure: Failure; repair?: () => void };

const notice = signal<Notice | undefined>(undefined);
let timer: number | undefined;

/** Replaces the notice. News goes by itself; a failure stays until it is closed. */
export function notify(next: Notice | undefined): void {
  clearTimeout(timer);
  notice.value = next;
  if (next && "news" in next) timer = setTimeout(() => notify(undefined), NEWS_MS);
}

export function Notices(): JSX.Element {
  const current = notice.value;
  const dismiss = (): void => notify(undefined);
  return (
    <div class="notices" role="status">
      {current && "failure" in current && <Problems {...current} dismiss={dismiss} />}
      {current && "news" in current && (
        <div class="news">
          <p>{current.news()}</p>
          <IconButton icon="close" label={shellWords().close} onClick={dismiss} />
        </div>
      )}
    </div>
  );
}

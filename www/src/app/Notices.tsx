import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { chartNoticeIn } from "../features/files/ReadingBar";
import { ErrorList } from "../ui/ErrorList";
import { IconButton } from "../ui/Icon";
import { useStore } from "../ui/useStore";
import { word } from "../words/cases";
import { noticeWords } from "../words/notices";
import { shellWords } from "../words/shell";

const NEWS_MS = 7000;

/** News goes by itself. An error stays until it is closed, or the user does something else. */
export function Notices(): JSX.Element {
  const { message } = useStore();
  const current = chartNoticeIn(message.value) ? undefined : message.value;
  const dismiss = (): void => {
    message.value = undefined;
  };
  useEffect(() => {
    if (!current || "error" in current) return undefined;
    const timer = setTimeout(dismiss, NEWS_MS);
    return () => clearTimeout(timer);
  }, [current]);
  return (
    <div class="notices" role="status">
      {current &&
        ("error" in current ? (
          <ErrorList {...current} dismiss={dismiss} />
        ) : (
          <div class="news">
            <p>{"news" in current ? current.news() : word(noticeWords(), current.notice)}</p>
            <IconButton icon="close" label={shellWords().close} onClick={dismiss} />
          </div>
        ))}
    </div>
  );
}

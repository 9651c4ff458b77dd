import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useTournament } from "../../games/tournament/game";
import type { Notice } from "../../platform/core";
import type { Message } from "../../platform/store";
import { Button } from "../../ui/Button";
import { IconButton } from "../../ui/Icon";
import { useLatest } from "../../ui/useLatest";
import { useFrame, useStore } from "../../ui/useStore";
import { word } from "../../words/cases";
import { noticeWords } from "../../words/notices";
import { shellWords } from "../../words/shell";
import { importsOf, openReview } from "./importing";
import { reviewWords } from "./reviewWords";

export function chartNoticeIn(message: Message | undefined): Notice | undefined {
  const notice = message && "notice" in message ? message.notice : undefined;
  return notice?.kind === "readTournament" && notice.reading.source !== "judgeText" ? notice : undefined;
}

/** How a chart was read. It is too long for passing news, so it has a row of its own, and covers nothing. */
export function ReadingBar(): JSX.Element {
  const notice = useLatest(chartNoticeIn(useStore().message.value));
  const [closed, close] = useState<Notice>();
  return (
    <div class="reading-bar" aria-live="polite">
      {notice && notice !== closed && <Reading notice={notice} onClose={() => close(notice)} />}
    </div>
  );
}

function Reading({ notice, onClose }: { notice: Notice; onClose: () => void }): JSX.Element {
  const [store, game] = [useStore(), useTournament()];
  // It outlasts edits and their Undo, or things would move under the pointer. Another table or view ends it.
  const place = useFrame(({ route, view }) => JSON.stringify([route, view]));
  const subject = JSON.stringify([place, game.labels.value, game.view.value.preset]);
  const link = useFrame((frame) => frame.gameLink);
  const atFirst = useMemo(() => ({ subject, link }), [notice]);
  const isEdited = link !== atFirst.link;
  useLayoutEffect(() => {
    if (subject !== atFirst.subject) onClose();
  });
  return (
    <div class="news">
      <div>
        {/* No longer true once it is edited, but it keeps the row's height. */}
        <p class={isEdited ? "outdated" : undefined}>
          {word(noticeWords(), notice)}{" "}
          <Button onClick={() => openReview(store, store.part(importsOf).last)}>{reviewWords().check}</Button>
        </p>
        {isEdited && (
          <p>
            {reviewWords().edited}{" "}
            <Button onClick={() => store.openDialog("share")}>{reviewWords().send}</Button>
          </p>
        )}
      </div>
      <IconButton icon="close" label={shellWords().close} onClick={onClose} />
    </div>
  );
}

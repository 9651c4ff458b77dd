import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Link, readLink, tidyName, writeGames, writeLink } from "../core";
import { attempt, type Failure, whenValid } from "../core/attempt";
import { currentLink, follow } from "../state/address";
import { forget, type Kept, recentWork, savedGames, saveGame } from "../state/library";
import { language } from "../state/preferences";
import { isSaving } from "../state/storage";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/Icon";
import { Problems } from "../ui/Problems";
import { TextInput } from "../ui/TextInput";
import { editorWords } from "../words/editor";
import { fileWords } from "../words/files";
import { stoneWords } from "../words/stones";
import { download } from "./download";

/** `undefined` for what a newer winlose stored, which is listed and left alone. */
function linkOf({ link }: Kept): Link | undefined {
  const result = attempt(() => readLink(link));
  return result.ok ? result.value : undefined;
}

function summaryOf(kept: Kept): string {
  const { stones, tournament } = linkOf(kept) ?? {};
  return tournament
    ? editorWords().summary(tournament.names.length, tournament.wins)
    : stones
      ? stoneWords().summary(stones.pile, stones.moves, stones.misere)
      : "?";
}

export function LibraryDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const say = fileWords();
  const [name, setName] = useState("");
  const [failure, setFailure] = useState<Failure>();
  // Deleted games stay listed while the dialog is open, so that a slip can be undone.
  const [deleted, setDeleted] = useState<Kept[]>([]);
  const saved = savedGames();

  const save = (event: Event): void => {
    event.preventDefault();
    setFailure(
      whenValid(
        () => tidyName(name),
        (tidied) =>
          saveGame(tidied, writeLink({ ...currentLink.value, language: undefined, view: "", scene: "" })) &&
          setName(""),
      ),
    );
  };
  const open = ({ link }: Kept): void => {
    const failed = follow(link);
    if (failed) setFailure(failed);
    else onClose();
  };
  const remove = (kept: Kept): void => {
    forget(kept);
    setDeleted([...deleted, kept]);
  };
  const restore = (kept: Kept): void => {
    if (saveGame(kept.name, kept.link)) setDeleted(deleted.filter((other) => other !== kept));
  };
  const recent = recentWork();
  const exportAll = (): void => {
    const games = saved.flatMap((kept) =>
      [linkOf(kept)].flatMap((link) => (link ? [{ name: kept.name, link }] : [])),
    );
    download("winlose-games.json", writeGames(games), "application/json");
  };
  const opener = (kept: Kept, title: string): JSX.Element => (
    <Button class="grow" onClick={() => open(kept)}>
      <b>{title}</b> <span class="hint">{summaryOf(kept)}</span>
    </Button>
  );

  return (
    <Dialog title={say.library} onClose={onClose}>
      <form class="row" onSubmit={save}>
        <TextInput label={editorWords().name} value={name} onInput={setName} />
        <button type="submit" class="primary">
          {say.save}
        </button>
      </form>
      {failure && <Problems failure={failure} />}
      {!isSaving.value && <p class="problems">{say.notSaving}</p>}
      <ul class="kept" aria-label={say.library}>
        {saved.map((kept) => (
          <li key={kept.key}>
            {opener(kept, kept.name)}
            <IconButton icon="close" label={say.delete(kept.name)} onClick={() => remove(kept)} />
          </li>
        ))}
        {deleted.map((kept) => (
          <li key={kept}>
            <del class="grow">{kept.name}</del>
            <IconButton icon="undo" label={say.restore(kept.name)} onClick={() => restore(kept)} />
          </li>
        ))}
      </ul>
      {saved.length > 0 && <Button onClick={exportAll}>{say.exportAll}</Button>}
      {recent.length > 0 && <h3>{say.recent}</h3>}
      <ul class="kept" aria-label={say.recent}>
        {recent.map((kept) => (
          <li key={kept.key}>
            {opener(
              kept,
              new Date(Number.parseInt(kept.name, 10)).toLocaleString(language.value, {
                dateStyle: "medium",
                timeStyle: "short",
              }),
            )}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

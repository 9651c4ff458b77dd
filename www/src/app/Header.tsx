import type { JSX } from "preact";
import { GAMES } from "../games";
import type { GameId } from "../platform/core";
import { language, switchTheme } from "../platform/preferences";
import { present } from "../platform/presenting";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { Icon, IconButton } from "../ui/Icon";
import { useFrame, useStore } from "../ui/useStore";
import { classWords } from "../words/classroom";
import { fileWords } from "../words/files";
import { shellWords } from "../words/shell";
import { ModeTabs } from "./ModeTabs";

const OTHER_LANGUAGE = {
  ko: { tag: "en", name: "English", short: "EN" },
  en: { tag: "ko", name: "한국어", short: "한" },
} as const;

export function Header(): JSX.Element {
  const [say, classroom, store] = [shellWords(), classWords(), useStore()];
  const [game, view] = [useFrame(({ route }) => route.game), useFrame((frame) => frame.view)];
  const isSaving = useFrame(({ status }) => status.isSaving);
  const hasBegun = useFrame(({ status }) => status.hasBegunALesson);
  const showsGame = useFrame((frame) => frame.showsGame);
  const other = OTHER_LANGUAGE[language.value];
  const lessons = hasBegun ? classroom.lessons : classroom.offer;
  return (
    <header>
      <h1>
        <Button
          label={say.home}
          disabled={view === "practice" || view === "assignment"}
          onClick={() => store.send("home")}
        >
          <span class="logo-win">win</span>
          <span class="logo-lose">lose</span>
        </Button>
      </h1>
      {showsGame && (
        <>
          <nav class="lessons" aria-label={say.lesson}>
            <Choice<GameId>
              label={say.lesson}
              hideLabel
              value={game}
              options={Object.fromEntries(
                store.frame.peek().games.map((id) => [id, GAMES[id].words().title]),
              )}
              onChange={(openGame) => store.send({ openGame })}
            />
          </nav>
          <ModeTabs />
        </>
      )}
      <div class="tools">
        {!isSaving && (
          <Button
            class="not-saving"
            label={fileWords().notSaving}
            onClick={() => store.openDialog("library")}
          >
            {say.notSaving}
          </Button>
        )}
        {view !== "practice" && showsGame && (
          <>
            <Button
              class="lesson-offer not-presenting"
              label={lessons}
              onClick={() => store.openDialog("guides")}
            >
              <Icon name="book" />
              <span class="roomy-only">{lessons}</span>
            </Button>
            {view === "present" ? (
              // Keyed, so that it doesn't inherit the focus, and Space plays.
              <IconButton
                key="stop"
                icon="close"
                label={classroom.stopPresenting}
                onClick={() => present(store, false)}
              />
            ) : (
              <IconButton
                icon="present"
                class="roomy-only"
                label={classroom.present}
                onClick={() => present(store, true)}
              />
            )}
          </>
        )}
        {view === "teacher" && (
          <Button onClick={() => store.send({ openGame: game })}>{classroom.toGame}</Button>
        )}
        {showsGame && (
          <IconButton
            icon="share"
            class="roomy-only not-presenting"
            label={fileWords().share}
            onClick={() => store.openDialog("share")}
          />
        )}
        <button
          type="button"
          class="round"
          lang={other.tag}
          aria-label={`${other.short}: ${other.name}`}
          title={other.name}
          onClick={() => store.send({ prefer: { language: other.tag } })}
        >
          {other.short}
        </button>
        <IconButton icon="theme" class="roomy-only" label={say.theme} onClick={switchTheme} />
        <IconButton icon="menu" label={say.menu} onClick={() => store.openDialog("menu")} />
      </div>
    </header>
  );
}

import type { JSX } from "preact";
import { bookmark } from "../guide/progress";
import { lesson, openMode, view } from "../state/modes";
import { language, switchLanguage, switchTheme } from "../state/preferences";
import { togglePresenting } from "../state/presenting";
import { isSaving } from "../state/storage";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { classes } from "../ui/helpers";
import { Icon, IconButton } from "../ui/Icon";
import { classWords } from "../words/classroom";
import { fileWords } from "../words/files";
import { shellWords } from "../words/shell";
import { openDialog } from "./dialogs";
import { ModeTabs } from "./ModeTabs";

export function Header(): JSX.Element {
  const say = shellWords();
  const classroom = classWords();
  const other =
    language.value === "ko"
      ? { tag: "en", name: "English", short: "EN" }
      : { tag: "ko", name: "한국어", short: "한" };
  return (
    <header>
      <h1>
        <span class="logo-win">win</span>
        <span class="logo-lose">lose</span>
      </h1>
      <nav class="lessons" aria-label={say.lesson}>
        <Choice
          label={say.lesson}
          hideLabel
          value={lesson.value}
          options={say.lessons}
          onChange={(next) => openMode(next)}
        />
      </nav>
      <ModeTabs />
      <div class="tools">
        {!isSaving.value && (
          <Button class="not-saving" label={fileWords().notSaving} onClick={() => openDialog("library")}>
            {say.notSaving}
          </Button>
        )}
        <Button
          class={classes("lesson-offer not-presenting", !bookmark.value && "primary")}
          label={bookmark.value ? classroom.lessons : classroom.offer}
          onClick={() => openDialog("guides")}
        >
          <Icon name="book" />
          <span class="roomy-only">{bookmark.value ? classroom.lessons : classroom.offer}</span>
        </Button>
        {view.value === "present" ? (
          <IconButton icon="close" label={classroom.stopPresenting} onClick={togglePresenting} />
        ) : (
          <IconButton
            icon="present"
            class="roomy-only"
            label={classroom.present}
            onClick={togglePresenting}
          />
        )}
        <IconButton
          icon="share"
          class="roomy-only not-presenting"
          label={fileWords().share}
          onClick={() => openDialog("share")}
        />
        <button
          type="button"
          class="round"
          lang={other.tag}
          aria-label={`${other.short}: ${other.name}`}
          title={other.name}
          onClick={switchLanguage}
        >
          {other.short}
        </button>
        <IconButton icon="theme" class="roomy-only" label={say.theme} onClick={switchTheme} />
        <IconButton icon="menu" label={say.menu} onClick={() => openDialog("menu")} />
      </div>
    </header>
  );
}

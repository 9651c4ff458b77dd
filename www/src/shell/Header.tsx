import type { JSX } from "preact";
import { lesson, openMode } from "../state/modes";
import { language, switchLanguage, switchTheme } from "../state/preferences";
import { Choice } from "../ui/Choice";
import { IconButton } from "../ui/Icon";
import { shellWords } from "../words/shell";
import { ModeTabs } from "./ModeTabs";

export function Header(): JSX.Element {
  const say = shellWords();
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
        <IconButton icon="theme" label={say.theme} onClick={switchTheme} />
      </div>
    </header>
  );
}

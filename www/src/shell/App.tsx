import type { JSX } from "preact";
import { writeLink } from "../core";
import { GuideBar } from "../guide/GuideBar";
import { place } from "../guide/progress";
import { PracticeBar } from "../homework/PracticeBar";
import { areWorksheetsOpen, Worksheets } from "../homework/Worksheets";
import { currentLink } from "../state/address";
import { lesson, view } from "../state/modes";
import { StoneLesson } from "../stones/StoneLesson";
import { TournamentLesson } from "../tournament/TournamentLesson";
import { classes } from "../ui/helpers";
import { shellWords } from "../words/shell";
import { Dialogs } from "./dialogs";
import { Header } from "./Header";
import { Notices } from "./notices";

export function App(): JSX.Element {
  if (areWorksheetsOpen.value) return <Worksheets />;
  const scene = place.value?.scene;
  return (
    <div class={classes("app", scene && "guided", scene && !scene.editors && "no-setup")}>
      {view.value === "embed" ? <EmbedLink /> : <Header />}
      <main>
        <GuideBar />
        {view.value === "practice" && <PracticeBar />}
        {lesson.value === "stones" ? <StoneLesson /> : <TournamentLesson />}
      </main>
      <Notices />
      <Dialogs />
    </div>
  );
}

function EmbedLink(): JSX.Element {
  return (
    <a class="embed-link" href={writeLink({ ...currentLink.value, view: "" })} target="_blank" rel="noopener">
      {shellWords().openWhole}
    </a>
  );
}

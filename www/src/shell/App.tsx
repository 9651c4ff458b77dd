import type { JSX } from "preact";
import { writeLink } from "../core";
import { currentLink } from "../state/address";
import { lesson, view } from "../state/modes";
import { StoneLesson } from "../stones/StoneLesson";
import { TournamentLesson } from "../tournament/TournamentLesson";
import { shellWords } from "../words/shell";
import { Dialogs } from "./dialogs";
import { Header } from "./Header";
import { Notices } from "./notices";

export function App(): JSX.Element {
  return (
    <>
      {view.value === "embed" ? (
        <a
          class="embed-link"
          href={writeLink({ ...currentLink.value, view: "" })}
          target="_blank"
          rel="noopener"
        >
          {shellWords().openWhole}
        </a>
      ) : (
        <Header />
      )}
      <main>{lesson.value === "stones" ? <StoneLesson /> : <TournamentLesson />}</main>
      <Notices />
      <Dialogs />
    </>
  );
}

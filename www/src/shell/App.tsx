import type { JSX } from "preact";
import { lesson } from "../state/modes";
import { StoneLesson } from "../stones/StoneLesson";
import { TournamentLesson } from "../tournament/TournamentLesson";
import { Header } from "./Header";
import { Notices } from "./notices";

export function App(): JSX.Element {
  return (
    <>
      <Header />
      <main>{lesson.value === "stones" ? <StoneLesson /> : <TournamentLesson />}</main>
      <Notices />
    </>
  );
}

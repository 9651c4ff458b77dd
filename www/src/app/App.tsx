import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { ChoosingBar } from "../features/class/ChoosingBar";
import { Student } from "../features/class/Student";
import { Teacher } from "../features/class/Teacher";
import { ReadingBar } from "../features/files/ReadingBar";
import { GuideBar } from "../features/guide/GuideBar";
import { Home } from "../features/home/Home";
import { PracticeBar } from "../features/homework/PracticeBar";
import { Worksheets } from "../features/homework/Worksheets";
import { OpenGame } from "../games/OpenGame";
import { resultOf } from "../platform/store";
import { classes } from "../ui/helpers";
import { useFrame, useStore } from "../ui/useStore";
import { shellWords } from "../words/shell";
import { Dialogs } from "./Dialogs";
import { Header } from "./Header";
import { Notices } from "./Notices";

export function App(): JSX.Element {
  const store = useStore();
  const view = useFrame((frame) => frame.view);
  const showsGame = useFrame((frame) => frame.showsGame);
  const hasEditors = useFrame(({ scene }) => scene?.hasEditors);
  // The page that was in front may have been scrolled far down.
  useLayoutEffect(() => scrollTo(0, 0), [showsGame]);
  if (store.dialog.value === "worksheets") return <Worksheets onClose={() => store.openDialog(undefined)} />;
  return (
    <div class={classes("app", hasEditors !== undefined && "guided", hasEditors === false && "no-setup")}>
      {view === "embed" ? <EmbedLink /> : <Header />}
      <ReadingBar />
      {view === "home" && <Home />}
      {view === "teacher" && <Teacher />}
      {view === "assignment" && <Student />}
      {showsGame && (
        <main class="game">
          <GuideBar />
          <ChoosingBar />
          {view === "practice" && <PracticeBar />}
          <OpenGame />
        </main>
      )}
      <Notices />
      <Dialogs />
    </div>
  );
}

function EmbedLink(): JSX.Element {
  return (
    <a class="embed-link" href={resultOf(useStore().query("link", "share"))} target="_blank" rel="noopener">
      {shellWords().openWhole}
    </a>
  );
}

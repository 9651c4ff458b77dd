import type { ComponentChildren, JSX } from "preact";
import type { Player } from "../../platform/core";
import { download } from "../../platform/download";
import { resultOf, type Store } from "../../platform/store";
import { Button } from "../../ui/Button";
import { CopyBox } from "../../ui/CopyBox";
import type { GamePage } from "../../ui/gamePage";
import { Toned } from "../../ui/player/Caption";
import { useFrame } from "../../ui/useStore";
import { Code } from "./Code";
import { Debug } from "./Debug";
import { Experiment } from "./Experiment";
import { PLAYERS, tournamentOf, useTournament } from "./game";
import { Play } from "./Play";
import { Predict } from "./Predict";
import { Preview } from "./Preview";
import { Search } from "./Search";
import { TournamentSetup } from "./TournamentSetup";
import { Watch } from "./Watch";
import { Why } from "./Why";
import { editorWords } from "./words/editor";

export const tournamentPage: GamePage<"tournament"> = {
  words: editorWords,
  summary: ({ labels, wins }) => editorWords().summary(labels.length, wins),
  names,
  Setup: TournamentSetup,
  modes: {
    watch: Watch,
    play: Play,
    predict: Predict,
    search: Search,
    why: Why,
    experiment: Experiment,
    code: Code,
    debug: Debug,
  },
  Preview,
  previewLink: "/tournament?step=2",
  sample: {
    link: "/tournament?preset=nine",
    edits: [
      { tournament: { change: { edit: { flip: [0, 3] }, repair: false } } },
      { tournament: { change: { edit: { wins: "2" }, repair: false } } },
    ],
  },
  Task,
  TaskAnswers,
  Exports,
};

function names(store: Store): Partial<Record<Player, string>> {
  // These two are about the judge's problem, and its own players.
  if (["code", "debug"].includes(store.frame.value.route.mode)) return {};
  const { players } = store.part(tournamentOf).view.value;
  return Object.fromEntries(
    PLAYERS.flatMap((player, seat) => (players[seat] ? [[player, players[seat]]] : [])),
  );
}

function Task(): JSX.Element {
  const [say, { wins }] = [editorWords(), useTournament().view.value];
  return (
    <Toned text={useFrame(({ route }) => route.mode) === "play" ? say.findPlan(wins) : say.traceRounds} />
  );
}

function TaskAnswers(): JSX.Element | null {
  const game = useTournament();
  if (useFrame(({ route }) => route.mode) !== "play") return null;
  return <Button onClick={() => game.act({ play: "claimImpossible" })}>{editorWords().impossible}</Button>;
}

function Exports({ children }: { children?: ComponentChildren }): JSX.Element {
  const [say, game] = [editorWords(), useTournament()];
  const sheet = (): string => resultOf(game.query("sheet", undefined)) ?? "";
  const judgeText = resultOf(game.query("judgeText", undefined)) ?? "";
  return (
    <>
      <div class="row">
        <Button onClick={() => download("tournament.csv", sheet(), "text/csv")}>{say.sheet}</Button>
        <Button onClick={() => download("tournament.txt", judgeText)}>{say.judgeText}</Button>
        {children}
      </div>
      <CopyBox label={say.judgeText} text={judgeText} rows={4} />
    </>
  );
}

import type { JSX } from "preact";
import { presetDraft } from "../core";
import { openDialog } from "../shell/dialogs";
import { Answer, Setup, type Verdict } from "../shell/Setup";
import { openTournament, tournamentDraft } from "../state/work";
import { Button } from "../ui/Button";
import { Select } from "../ui/Choice";
import { Field } from "../ui/Field";
import { editorWords } from "../words/editor";
import { fileWords } from "../words/files";
import { tournamentWords } from "../words/tournament";
import { edit, game, solving, verdict } from "./game";

export function TournamentSetup(): JSX.Element {
  const say = editorWords();
  const { names, wins } = tournamentDraft.value;
  return (
    <Setup
      summary={say.summary(names.length, wins)}
      answer={<Answer verdict={answer()} state={solving.value} />}
    >
      <Select
        label={say.preset}
        value={game.value.preset()}
        none={say.custom}
        options={say.presets}
        onChange={(preset) => openTournament(presetDraft(preset))}
      />
      <Field
        label={say.wins}
        value={String(wins)}
        stepper
        commit={(text, repair) => edit({ wins: text }, repair)}
      />
      <Button onClick={() => openDialog("import")}>{fileWords().import}…</Button>
    </Setup>
  );
}

function answer(): Verdict | undefined {
  if (!verdict.value) return undefined;
  const say = tournamentWords();
  return verdict.value.winnable
    ? { value: "1", person: "jiwoo", mood: "glad", sentence: say.canWin }
    : { value: "0", person: "jiwoo", mood: "sad", sentence: say.cannotWin };
}

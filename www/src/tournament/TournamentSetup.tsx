import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { presetDraft } from "../core";
import { Answer, Setup, type Verdict } from "../shell/Setup";
import { openTournament, tournamentDraft } from "../state/work";
import { Select } from "../ui/Choice";
import { Field } from "../ui/Field";
import { editorWords } from "../words/editor";
import { tournamentWords } from "../words/tournament";
import { edit, game, solving, verdict } from "./game";
import { ImportDialog } from "./ImportDialog";

export function TournamentSetup(): JSX.Element {
  const say = editorWords();
  const { names, wins } = tournamentDraft.value;
  const [importing, setImporting] = useState(false);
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
        commit={(text, repeat) => edit({ wins: text }, repeat)}
      />
      <button type="button" onClick={() => setImporting(true)}>
        {say.import}
      </button>
      {importing && <ImportDialog onClose={() => setImporting(false)} />}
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

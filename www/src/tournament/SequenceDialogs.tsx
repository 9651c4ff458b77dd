import type { JSX } from "preact";
import { tournamentDraft } from "../state/work";
import { Dialog } from "../ui/Dialog";
import { Field } from "../ui/Field";
import { editorWords } from "../words/editor";
import { people } from "../words/people";
import { captionOf, GestureMark } from "./GestureMark";
import { edit, editOrNotify, game, labels, type Opponent } from "./game";

interface Props {
  player: Opponent;
  onClose: () => void;
}

export function SequenceDialog({ player, onClose }: Props): JSX.Element {
  const say = editorWords();
  const title = say.sequence(people()[player]);
  return (
    <Dialog title={title} onClose={onClose} class="broad">
      <p class="hint">{say.sequenceHint}</p>
      <Field
        label={title}
        hideLabel
        class="wide"
        value={game.value.sequenceText(player)}
        commit={(text, repair) => edit({ sequence: [player, text] }, repair)}
        onDone={onClose}
      />
      <div class="row">
        <button type="button" class="primary" onClick={onClose}>
          {say.done}
        </button>
      </div>
    </Dialog>
  );
}

export function EntryDialog({ player, index, onClose }: Props & { index: number }): JSX.Element {
  const current = tournamentDraft.value[player][index];
  return (
    <Dialog title={editorWords().entry(people()[player], index + 1)} onClose={onClose}>
      <div class="row">
        {labels.value.map(({ name }, gesture) => (
          <button
            key={gesture}
            type="button"
            class="gesture-button"
            aria-label={name}
            aria-pressed={gesture === current}
            onClick={() => {
              editOrNotify({ entry: [player, index, gesture] });
              onClose();
            }}
          >
            <GestureMark gesture={gesture} />
            {captionOf(gesture)}
          </button>
        ))}
      </div>
    </Dialog>
  );
}

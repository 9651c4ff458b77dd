import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Position, StoneGame } from "../core";
import { whenValid } from "../core/attempt";
import { notify } from "../shell/notices";
import { Button } from "../ui/Button";
import { stonePlayWords } from "../words/stonePlay";

interface Props {
  game: StoneGame;
  position: Position;
  onTake: (take: number) => void;
  /** Moves that are no longer on offer. */
  tried?: number[];
  /** It is someone else's turn. */
  idle?: boolean;
}

/** A button for each of the smaller moves, and a field for the rest. */
export function MoveButtons({ game, position, onTake, tried = [], idle }: Props): JSX.Element {
  const say = stonePlayWords();
  const [typed, setTyped] = useState("");
  const isCrowded = position.offered.length > 5;
  const submit = (event: Event): void => {
    event.preventDefault();
    if (idle) return;
    const failure = whenValid(() => game.readTake(position.pile, typed), onTake);
    notify(failure && { failure });
  };
  return (
    <>
      {position.offered
        .filter(({ take }) => !tried.includes(take))
        .map(({ take }) => (
          <Button key={take} class="primary" label={say.take(take)} idle={idle} onClick={() => onTake(take)}>
            {isCrowded ? `−${take}` : say.take(take)}
          </Button>
        ))}
      {position.legal > position.offered.length && (
        <form class="field-box" onSubmit={submit}>
          <input
            type="text"
            inputMode="numeric"
            aria-label={say.otherMove}
            placeholder={say.otherMove}
            value={typed}
            style={{ "--letters": 12 }}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </form>
      )}
    </>
  );
}

import type { JSX } from "preact";
import type { Gesture } from "../core";
import { Button } from "../ui/Button";
import { classes } from "../ui/helpers";
import { playWords } from "../words/tournamentPlay";
import { captionOf, GestureMark } from "./GestureMark";
import { labels } from "./game";

interface Props {
  onPick: (gesture: Gesture) => void;
  spent?: Gesture[];
  /** The gestures that can still win, where that is shown. */
  hints?: Uint8Array;
}

/** Gestures to choose from. */
export function Tray({ onPick, spent = [], hints }: Props): JSX.Element {
  const say = playWords();
  return (
    <div class={classes("tray", labels.value.length > 5 && "crowded")}>
      {labels.value.map(({ name }, gesture) => {
        const hint = hints && (hints.includes(gesture) ? "win" : "lose");
        return (
          !spent.includes(gesture) && (
            <Button
              key={gesture}
              class={hint}
              label={hint ? `${name}: ${say.hint[hint]}` : name}
              onClick={() => onPick(gesture)}
            >
              <GestureMark gesture={gesture} />
              <span class="tray-name">{captionOf(gesture)}</span>
              {hint && <b>{hint === "win" ? "✓" : "✗"}</b>}
            </Button>
          )
        );
      })}
    </div>
  );
}

import { batch } from "@preact/signals";
import type { JSX } from "preact";
import type { Gesture } from "../core";
import { resultOf, task } from "../core/task";
import { Screen } from "../player/Screen";
import { pause, playing, seek, stepWithin } from "../player/timeline";
import { choiceOption, numbersOption, setOptions } from "../state/modes";
import { tournamentDraft } from "../state/work";
import { Button } from "../ui/Button";
import { IconButton } from "../ui/Icon";
import { Pending } from "../ui/Pending";
import { people } from "../words/people";
import { stonePlayWords } from "../words/stonePlay";
import { playWords } from "../words/tournamentPlay";
import { Board } from "./Board";
import { stageCaption } from "./captions";
import { game, labels, nameOf } from "./game";
import { Tray } from "./Tray";

const hinting = task("findHints", () => [tournamentDraft.value, numbersOption("taken")] as const);
const hints = resultOf(hinting);

/** The user is Jiwoo. Each choice plays on until she is up again. */
export function Play(): JSX.Element {
  const say = playWords();
  const last = game.value.lastStep(numbersOption("taken"));
  const now = game.value.frame(numbersOption("taken"), last);
  const { spent, facing } = now;
  const frame = playing.value ? game.value.frame(spent, stepWithin(last)) : now;
  const hasHints = choiceOption("hints", ["off", "on"]) === "on";
  const isUp = facing !== undefined;

  const pick = (gesture: Gesture): void =>
    batch(() => {
      setOptions({ taken: [...spent, gesture] });
      // The last step so far is the face-off of the round that she has just chosen for.
      seek(last + 1);
      playing.value = true;
    });
  const keep = (count: number) => (): void => {
    pause();
    setOptions({ taken: spent.slice(0, count) });
  };

  // A clicker skips the animation, or else plays her best choice.
  const clickOn = (): void => {
    const gesture = hints.peek()?.[0] ?? labels.value.findIndex((_, each) => !spent.includes(each));
    if (playing.value || !isUp) pause();
    else pick(gesture);
  };

  const asking =
    facing &&
    `${say.yourTurn(now.number, people()[facing.player], nameOf(facing.gesture))} ${hasHints && hints.value?.length === 0 ? say.hopeless : ""}`;
  const actions = (
    <>
      {isUp && <Tray spent={spent} hints={hasHints ? hints.value : undefined} onPick={pick} />}
      <IconButton
        icon="undo"
        label={stonePlayWords().takeBack}
        idle={spent.length === 0}
        onClick={keep(spent.length - 1)}
      />
      <IconButton icon="restart" label={stonePlayWords().again} idle={spent.length === 0} onClick={keep(0)} />
      <Button
        pressed={hasHints}
        class="toggle practice-hidden"
        onClick={() => setOptions({ hints: hasHints ? "" : "on" })}
      >
        {say.hints}
      </Button>
    </>
  );
  return (
    <Screen
      class="board"
      caption={(frame.facing && asking) ?? stageCaption(frame)}
      last={last}
      dwellMs={1500}
      actions={actions}
      question={String(spent)}
      clicker={{ next: clickOn, back: keep(Math.max(0, spent.length - 1)) }}
    >
      <Board frame={frame} overlay={hasHints && <Pending state={hinting.value} />} />
    </Screen>
  );
}

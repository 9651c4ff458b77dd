import type { JSX } from "preact";
import { IconButton } from "../ui/Icon";
import { Slider } from "../ui/Slider";
import { grouped } from "../words/numbers";
import { playerWords } from "../words/player";
import {
  goTo,
  goToEnd,
  playing,
  rewind,
  SPEEDS,
  speed,
  stepBack,
  stepForward,
  stepWithin,
  togglePlaying,
} from "./timeline";

export function Transport({ last }: { last: number }): JSX.Element {
  const say = playerWords();
  const current = stepWithin(last);
  return (
    <div class="transport">
      <div class="transport-buttons">
        <IconButton icon="first" label={say.first} onClick={rewind} idle={current === 0} />
        <IconButton icon="back" label={say.back} onClick={stepBack} idle={current === 0} />
        <IconButton
          icon={playing.value ? "pause" : "play"}
          label={playing.value ? say.pause : say.play}
          onClick={togglePlaying}
          class="primary"
        />
        <IconButton icon="next" label={say.next} onClick={stepForward} idle={current === last} />
        <IconButton icon="last" label={say.last} onClick={goToEnd} idle={current === last} />
      </div>
      <Slider label={say.step} value={current} least={0} most={last} onChange={goTo} />
      <span class="transport-count">
        {grouped(current)}/{grouped(last)}
      </span>
      <select
        aria-label={say.speed}
        value={speed.value}
        onChange={(event) => {
          speed.value = Number(event.currentTarget.value);
        }}
      >
        {SPEEDS.map((option) => (
          <option key={option} value={option}>
            {option}×
          </option>
        ))}
      </select>
    </div>
  );
}

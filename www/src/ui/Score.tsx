import type { JSX } from "preact";
import { numbersOption, setOptions } from "../state/modes";
import { shellWords } from "../words/shell";

/** Counts one more answer in the open mode's score. */
export function tally(isRight: boolean): void {
  const [right = 0, asked = 0] = numbersOption("score");
  setOptions({ score: [right + Number(isRight), asked + 1] });
}

export function Score(): JSX.Element {
  const [right = 0, asked = 0] = numbersOption("score");
  return (
    <p class="score">
      {shellWords().score}{" "}
      <b key={right}>
        {right} / {asked}
      </b>
    </p>
  );
}

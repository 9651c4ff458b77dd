import type { JSX } from "preact";
import type { Gesture } from "../../platform/core";
import { classes } from "../../ui/helpers";
import { matchupWords } from "../../words/matchups";
import { GestureMark } from "./GestureMark";
import { useTournament } from "./game";
import { editorWords } from "./words/editor";

/** By the judge's numbers. */
export const CELL_CLASSES = ["lose", "tie", "win"];

/** All plain values, so that a row in which nothing has changed isn't drawn again. */
interface Props {
  row: Gesture;
  firstColumn: Gesture;
  /** A digit for each cell in view. */
  values: string;
  /** A chart's numbers for them, with spaces between. */
  numbers: string;
  /** A digit for each again, with 1 where a flip changes the answer. */
  flips: string;
  /** Likewise, with 1 where a reason rests on the cell. */
  evidence: string;
  /** Likewise, with 1 where something outside the matrix points at the cell. */
  pointed: string;
  hasName: boolean;
  /** The columns in these states, if they are in this row. */
  lit: Gesture | undefined;
  tabStop: Gesture | undefined;
  /** Taken from a column to give its key. */
  keyShift: number;
  onGesture: (gesture: Gesture) => void;
}

export function MatrixRow(props: Props): JSX.Element {
  const { row, firstColumn, values, flips, evidence, pointed, hasName, lit, tabStop, keyShift, onGesture } =
    props;
  const [say, game] = [editorWords(), useTournament()];
  const isLocked = game.isLocked.value;
  const [name, numbers] = [game.nameOf(row), props.numbers.split(" ")];
  const matchup = (digit: string, index: number): JSX.Element => {
    const [column, value, isFlip] = [firstColumn + index, Number(digit), flips[index] === "1"];
    // Not the number: Preact writes a 0 again at every render, and the cell is then laid out again.
    const text = numbers[index] || digit;
    const sentence = matchupWords()[value]?.(name, game.nameOf(column));
    return (
      <td key={column - keyShift}>
        <button
          type="button"
          class={classes(
            "matchup",
            CELL_CLASSES[value],
            column === row && "diagonal",
            (column === lit || evidence[index] === "1") && "lit",
            pointed[index] === "1" && "pointed",
            isFlip && "flip",
          )}
          data-testid={`matchup-${row + 1}-${column + 1}`}
          data-value={value}
          data-cell={row * game.labels.value.length + column}
          tabIndex={column === tabStop ? 0 : -1}
          aria-label={`${text}: ${sentence}${isFlip ? `, ${say.changesAnswer}` : ""}`}
          aria-disabled={column === row}
          title={sentence}
        >
          {text}
        </button>
      </td>
    );
  };
  return (
    <tr>
      <th scope="row" class={lit === undefined ? undefined : "lit"}>
        <button
          type="button"
          aria-label={isLocked ? name : say.editGesture(name)}
          title={isLocked ? name : say.editGesture(name)}
          disabled={isLocked}
          onClick={() => onGesture(row)}
        >
          {hasName && <span class="matrix-name">{game.listedNameOf(row)}</span>}
          <GestureMark gesture={row} />
        </button>
      </th>
      {Array.from(values, matchup)}
    </tr>
  );
}

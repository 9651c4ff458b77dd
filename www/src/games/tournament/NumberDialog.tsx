import type { JSX } from "preact";
import type { ChartView } from "../../platform/core";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Field } from "../../ui/Field";
import { matchupWords } from "../../words/matchups";
import { type Pair, useTournament } from "./game";
import { typedCell } from "./numbers";
import { editorWords } from "./words/editor";

interface Props {
  chart: ChartView;
  pair: Pair;
  onClose: () => void;
}

/** By their boxes, since a browser finds nothing under a dialog. */
function cellUnder({ clientX: x, clientY: y }: MouseEvent): number | undefined {
  const isUnder = (element: Element): boolean => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return left <= x && x < right && top <= y && y < bottom;
  };
  const matrix = [...document.querySelectorAll(".matrix")].find(isUnder);
  const cell = [...(matrix?.querySelectorAll<HTMLElement>("[data-cell]") ?? [])].find(isUnder);
  return cell && Number(cell.dataset.cell);
}

/** Edits one number of a chart. It keeps clear of the picture, which changes as the number is typed. */
export function NumberDialog({ chart, pair: [row, column], onClose }: Props): JSX.Element {
  const [say, game] = [editorWords(), useTournament()];
  const [own, other] = [game.nameOf(row), game.nameOf(column)];
  const outcome = game.view.value.matrix[row]?.[column] ?? 1;
  const hasNegatives = chart.cells.some((cells) => cells.some((cell) => cell < 0));
  // The matrix is in plain view, so a press on another cell goes on to that one.
  const goOn = (event: MouseEvent): void => {
    game.store.sendTyped?.();
    const [cell, size] = [cellUnder(event), chart.cells.length];
    const next: Pair | undefined = cell === undefined ? undefined : [Math.floor(cell / size), cell % size];
    if (next && next[0] !== next[1]) game.editedPair.value = next;
    else onClose();
  };
  return (
    <Dialog title={say.against(own, other)} onClose={onClose} onClickOutside={goOn} class="number-dialog">
      <Field
        label={say.against(own, other)}
        hideLabel
        class="wide"
        value={typedCell(chart, row, column)}
        keypad={hasNegatives ? undefined : "decimal"}
        input={(typed, repair) => game.changeInput({ number: [row, column, typed] }, repair)}
        onDone={onClose}
      >
        {(done) => (
          <>
            <Button class="primary" onClick={done}>
              {say.done}
            </Button>
            <p class="hint">
              {matchupWords()[outcome]?.(own, other)}.{" "}
              {say.mirror(typedCell(chart, column, row), chart.total)}
            </p>
          </>
        )}
      </Field>
    </Dialog>
  );
}

import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { type Comparison, type StoneDraft, tidyStones } from "../core";
import { attempt, whenValid } from "../core/attempt";
import { resultOf, task } from "../core/task";
import { Screen } from "../player/Screen";
import { waitingCaption } from "../player/Waiting";
import { options, setOptions } from "../state/modes";
import { stoneDraft } from "../state/work";
import { Choice } from "../ui/Choice";
import { Field } from "../ui/Field";
import { Pending } from "../ui/Pending";
import { experimentWords } from "../words/experiments";
import { stoneWords } from "../words/stones";
import { DpTable } from "./DpTable";
import { type Solved, solved, solvedBy } from "./game";
import { Legend } from "./Legend";

/** The second rules, as far as the table goes. By default, the first with the other ending. */
const second = computed((): StoneDraft => {
  const { moves, misere } = stoneDraft.value;
  const { other = moves, ending = misere ? "wins" : "loses" } = options.value;
  const draft = { pile: String(solved.value?.lastCell ?? 0), moves: other, misere: ending === "loses" };
  const tidied = attempt(() => tidyStones(draft));
  return tidied.ok ? tidied.value : { ...draft, moves };
});
const solvingSecond = task("solveStones", () => [second.value] as const);
const solvedSecond = solvedBy(solvingSecond);
const comparing = task("compareStones", () => [stoneDraft.value, second.value] as const);
const comparison = resultOf(comparing);

/** Two rule sets, row against row. */
export function Compare({ solved: { game, lastCell } }: { solved: Solved }): JSX.Element {
  const say = experimentWords();
  const words = stoneWords();
  const { moves, misere } = second.value;
  const [other, found] = [solvedSecond.value, comparison.value];
  const editor = (
    <>
      <b>{say.lowerRow}</b>
      <Field
        label={words.moves}
        class="upwards"
        value={moves}
        commit={(text) =>
          whenValid(
            () => tidyStones({ ...second.value, moves: text }),
            (draft) => setOptions({ other: draft.moves }),
          )
        }
      />
      <Choice
        label={words.lastStone}
        value={misere ? "loses" : "wins"}
        options={words.endings}
        onChange={(ending) => setOptions({ ending })}
      />
    </>
  );
  const unfinished = other ? comparing.value : solvingSecond.value;
  return (
    <Screen
      class="single"
      caption={found ? caption(found, lastCell) : waitingCaption(unfinished)}
      actions={editor}
    >
      <div class="card">
        <p class="pairing">
          <span>▲ {say.rules(stoneDraft.value.moves, stoneDraft.value.misere)}</span>
          <span>▼ {say.rules(moves, misere)}</span>
        </p>
        <Pending state={unfinished} />
        {other && (
          <DpTable
            cells={lastCell + 1}
            filled={lastCell + 1}
            values={(from, to) => game.cells(from, to)}
            under={(from, to) => other.game.cells(from, to)}
          />
        )}
        <Legend />
      </div>
    </Screen>
  );
}

function caption({ differences, firstDifference, firstAgreement }: Comparison, lastCell: number): string {
  const say = experimentWords();
  if (firstDifference === undefined) return say.same(lastCell);
  const isOtherEnding = second.value.moves === stoneDraft.value.moves;
  const remark =
    firstAgreement === undefined
      ? say.allSwapped
      : isOtherEnding
        ? say.notSwapped(firstAgreement)
        : say.firstAt(firstDifference);
  return `${say.differ(differences, lastCell + 1)} ${remark}`;
}

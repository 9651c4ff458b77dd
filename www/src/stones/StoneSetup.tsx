import type { JSX } from "preact";
import { smallMoves, stonePresets, toggleMove } from "../core";
import { notify } from "../shell/notices";
import { Answer, Setup, type Verdict } from "../shell/Setup";
import { stoneDraft } from "../state/work";
import { Choice, Select } from "../ui/Choice";
import { Field } from "../ui/Field";
import { range } from "../ui/helpers";
import { people } from "../words/people";
import { stoneWords } from "../words/stones";
import { editStones, solved, solving } from "./game";

/** The moves that have a button of their own. */
const QUICK_MOVES = 5;

export function StoneSetup({ showAnswer }: { showAnswer: boolean }): JSX.Element {
  const say = stoneWords();
  const { pile, moves, misere } = stoneDraft.value;
  return (
    <Setup
      summary={say.summary(pile, moves, misere)}
      answer={showAnswer && <Answer verdict={verdict()} state={solving.value} />}
    >
      <Field label={say.stones} value={pile} stepper commit={(text) => editStones(() => ({ pile: text }))} />
      <div class="row">
        <Field label={say.moves} value={moves} commit={(text) => editStones(() => ({ moves: text }))} />
        <QuickMoves moves={moves} />
      </div>
      <Choice
        label={say.lastStone}
        value={misere ? "loses" : "wins"}
        options={say.endings}
        onChange={(ending) => editStones(() => ({ misere: ending === "loses" }))}
      />
      <Presets />
    </Setup>
  );
}

function verdict(): Verdict | undefined {
  if (!solved.value) return undefined;
  const [value, person] =
    solved.value.outcome === "win" ? (["SK", "sanggeun"] as const) : (["CY", "changyoung"] as const);
  return { value, person, mood: "glad", sentence: stoneWords().wins(people()[person]) };
}

function QuickMoves({ moves }: { moves: string }): JSX.Element {
  const chosen = smallMoves(moves, QUICK_MOVES);
  const toggle = (take: number): void => {
    const failure = editStones(() => ({ moves: toggleMove(moves, take, QUICK_MOVES) }));
    notify(failure && { failure });
  };
  return (
    <div class="quick-moves">
      {range(1, QUICK_MOVES + 1).map((take) => (
        <button
          key={take}
          type="button"
          aria-label={stoneWords().allowTaking(take)}
          aria-pressed={chosen.includes(take)}
          onClick={() => toggle(take)}
        >
          {take}
        </button>
      ))}
    </div>
  );
}

/** The named move sets, and the judges' problems. */
function Presets(): JSX.Element {
  const say = stoneWords();
  const problems = stonePresets();
  const options = {
    ...say.sets,
    ...Object.fromEntries(
      problems.map(({ name, draft }) => [name, say.problem(name, draft.moves, draft.misere)]),
    ),
  };
  const open = (chosen: string): void => {
    const problem = problems.find(({ name }) => name === chosen);
    const failure = editStones(() => problem?.draft ?? { moves: chosen });
    notify(failure && { failure });
  };
  return (
    <div class="presets">
      <Select<string>
        label={say.presets}
        hideLabel
        none={say.presets}
        value={undefined}
        options={options}
        onChange={open}
      />
    </div>
  );
}

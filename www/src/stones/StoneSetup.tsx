import type { JSX } from "preact";
import { smallMoves, toggleMove } from "../core";
import { notify } from "../shell/notices";
import { Answer, Setup, type Verdict } from "../shell/Setup";
import { stoneDraft } from "../state/work";
import { Choice } from "../ui/Choice";
import { Field } from "../ui/Field";
import { range } from "../ui/helpers";
import { people } from "../words/people";
import { stoneWords } from "../words/stones";
import { editStones, solved, solving } from "./game";

/** The moves that have a button of their own. */
const QUICK_MOVES = 5;

export function StoneSetup(): JSX.Element {
  const say = stoneWords();
  const { pile, moves, misere } = stoneDraft.value;
  return (
    <Setup
      summary={say.summary(pile, moves, misere)}
      answer={<Answer verdict={verdict()} state={solving.value} />}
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

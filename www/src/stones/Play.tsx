import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Position, Side } from "../core";
import { Screen } from "../player/Screen";
import { stepWithin } from "../player/timeline";
import { choiceOption, numberOption, numbersOption, restartWith, setOptions } from "../state/modes";
import { Button } from "../ui/Button";
import { Select } from "../ui/Choice";
import { Icon, IconButton } from "../ui/Icon";
import { people } from "../words/people";
import { stonePlayWords } from "../words/stonePlay";
import { DpTable } from "./DpTable";
import type { Solved } from "./game";
import { Legend } from "./Legend";
import { MoveButtons } from "./MoveButtons";
import { Pile } from "./Pile";
import { Players, Review } from "./Review";

const THINKING_MS = 1500;
/** Perfect play is shown this many moves at a time. */
const LONGEST_LINE = 500;

/** The user is Sanggeun, against the computer; or two people play; or two computers do. */
export function Play({ solved: { game, lastCell } }: { solved: Solved }): JSX.Element {
  const say = stonePlayWords();
  const players = choiceOption("players", ["computer", "people", "perfect"]);
  const first = choiceOption<Side>("first", ["sanggeun", "changyoung"]);
  const isTableShown = choiceOption("table", ["shown", "hidden"]) === "shown";
  const from = numberOption("from", lastCell, 0, lastCell);
  const line = useMemo(
    () => (players === "perfect" ? game.perfectLine(from, LONGEST_LINE) : undefined),
    [game, from, players],
  );
  const position = game.play(
    from,
    first === "changyoung",
    line?.slice(0, stepWithin(line.length)) ?? numbersOption("taken"),
  );
  const { turns, pile, toMove, best, legal } = position;
  const taken = turns.map(({ look }) => look.take);
  const isOver = legal === 0;
  const computerMove = players === "computer" && toMove === "changyoung" ? best : undefined;

  useEffect(() => {
    if (!computerMove) return undefined;
    const timer = setTimeout(() => setOptions({ taken: [...taken, computerMove.take] }), THINKING_MS);
    return () => clearTimeout(timer);
  }, [computerMove?.take, String(taken), game]);

  const restart = (changes: Record<string, string | number> = {}): void =>
    restartWith({ taken: "", ...changes });
  // Against the computer, undo goes back to the user's own turn.
  const undone =
    players === "computer" ? turns.findLastIndex(({ side }) => side === "sanggeun") : turns.length - 1;
  const takeBack = (): void => setOptions({ taken: taken.slice(0, Math.max(0, undone)) });
  const isRevealed = isTableShown || isOver;
  const arcs = position.offered.slice(0, 8).map((look) => ({ ...look, state: "waiting" as const }));
  const name = people();

  const actions = (
    <>
      {isOver && (
        <Button class="primary" onClick={restart}>
          <Icon name="restart" /> {say.again}
        </Button>
      )}
      <MoveButtons
        game={game}
        position={position}
        idle={computerMove !== undefined}
        onTake={(take) => setOptions({ taken: [...taken, take] })}
      />
      <IconButton icon="undo" label={say.takeBack} idle={undone < 0} onClick={takeBack} />
      {!isOver && <IconButton icon="restart" label={say.again} idle={turns.length === 0} onClick={restart} />}
    </>
  );

  return (
    <Screen
      class="with-side"
      caption={
        turns.length === line?.length && !isOver
          ? say.goOnFrom(pile)
          : caption(position, isTableShown, players === "computer")
      }
      last={line?.length}
      dwellMs={2600}
      actions={line ? undefined : actions}
      clicker={
        line
          ? undefined
          : { next: () => best && setOptions({ taken: [...taken, best.take] }), back: takeBack }
      }
      question={`${pile} ${toMove}`}
    >
      <div class="card">
        <div class="row spread play-head">
          <div class={turns.at(-1)?.side}>
            <Pile stones={turns.at(-1)?.from ?? pile} taken={turns.at(-1)?.look.take ?? 0} counted={pile} />
          </div>
          <Players position={position} />
        </div>
        <DpTable
          cells={lastCell + 1}
          filled={isRevealed ? lastCell + 1 : 0}
          values={(start, end) => game.cells(start, end)}
          current={pile}
          entry={pile}
          arcs={{ from: pile, looks: arcs }}
          onPick={(cell) => restart({ from: cell })}
        />
        {isRevealed && (
          <Legend
            meanings={
              isOver
                ? undefined
                : { win: say.meansNow(name[toMove]), lose: say.meansNow(name[position.waiting]) }
            }
          />
        )}
      </div>
      <div class="card side">
        <div class="row">
          <Select
            label={say.players}
            hideLabel
            value={players}
            options={say.playerChoices}
            onChange={(next) => restart({ players: next })}
          />
          <Select
            label={say.first}
            hideLabel
            value={first}
            options={{ sanggeun: say.starts(name.sanggeun), changyoung: say.starts(name.changyoung) }}
            onChange={(next) => restart({ first: next })}
          />
          <Button onClick={() => setOptions({ table: isTableShown ? "hidden" : "" })}>
            {isTableShown ? say.hideTable : say.showTable}
          </Button>
        </div>
        <Review
          turns={turns}
          isOver={isOver}
          onTurn={line ? undefined : (turn) => setOptions({ taken: taken.slice(0, turn) })}
        />
      </div>
    </Screen>
  );
}

function caption(
  { turns, pile, outcome, toMove, winner, legal }: Position,
  isTableShown: boolean,
  isSolo: boolean,
): string {
  const say = stonePlayWords();
  const name = people();
  const last = turns.at(-1);
  if (legal === 0) {
    const slip = turns.findLast(({ side, missed }) => side !== winner && missed !== undefined);
    const review = slip?.missed
      ? say.slip(name[slip.side], slip.from, slip.look.take, slip.missed)
      : turns.length > 1
        ? say.noSlip
        : "";
    return `${say.over(name[toMove], name[winner], pile)} ${review}`;
  }
  const before = last ? say.took(name[last.side], last.look.take) : isSolo ? say.youAre : "";
  return `${before} ${isTableShown ? say.whoWins[outcome](name[toMove], name[winner], pile) : say.toMove(name[toMove], pile)}`;
}

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Look, Outcome, StoneGame } from "../core";
import { Screen } from "../player/Screen";
import { numberOption, setOptions } from "../state/modes";
import { Button } from "../ui/Button";
import { Score, tally } from "../ui/Score";
import { stonePredictWords } from "../words/stonePredict";
import { label } from "../words/stones";
import { type Arcs, arcsOf } from "./arcs";
import { reasonCaption } from "./captions";
import { DpTable } from "./DpTable";
import type { Solved } from "./game";
import { Legend } from "./Legend";
import { MoveButtons } from "./MoveButtons";
import { Pile } from "./Pile";

/** With more legal moves than this, picking out every cell would be a chore, not a question. */
const MOST_PICKED = 6;

/** Where the student is with one cell. `said` is the reply to their last answer. */
type Stage = { said?: () => string } & (
  | { kind: "depends"; picked: number[] }
  | { kind: "who" }
  /** They say that it is a win, and are to show the move. */
  | { kind: "move"; tried: number[] }
  /** They said that a win is a loss, and now face the move that wins it. */
  | { kind: "defend"; from: number; tried: number[] }
  | { kind: "done" }
);

export function Predict({ solved }: { solved: Solved }): JSX.Element {
  const cell = numberOption("cell", 1, 1, solved.lastCell + 1);
  // A new cell or a new game starts its questions afresh.
  const run = useRef({ game: solved.game, count: 0 }).current;
  if (run.game !== solved.game) Object.assign(run, { game: solved.game, count: run.count + 1 });
  return cell > solved.lastCell ? (
    <Finished solved={solved} />
  ) : (
    <Questions key={`${run.count} ${cell}`} solved={solved} cell={cell} />
  );
}

function Finished({ solved: { game, lastCell } }: { solved: Solved }): JSX.Element {
  const say = stonePredictWords();
  const again = (
    <Button class="primary" onClick={() => setOptions({ cell: "", score: "" })}>
      {say.again}
    </Button>
  );
  return (
    <Screen class="single" caption={say.finished} actions={again} question="finished">
      <div class="card">
        <div class="row spread play-head">
          <Pile stones={lastCell} taken={0} />
          <Score />
        </div>
        <DpTable
          cells={lastCell + 1}
          filled={lastCell + 1}
          values={(from, to) => game.cells(from, to)}
          current={lastCell}
        />
        <Legend />
      </div>
    </Screen>
  );
}

function Questions({ solved: { game, lastCell }, cell }: { solved: Solved; cell: number }): JSX.Element {
  const say = stonePredictWords();
  const reason = game.reason(cell);
  const [stage, setStage] = useState<Stage>(
    reason.legal > 0 && reason.legal <= MOST_PICKED ? { kind: "depends", picked: [] } : { kind: "who" },
  );
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // After the table has measured itself, so that there is a cell to take the focus.
    const frame = requestAnimationFrame(() => {
      const isFree = document.activeElement === document.body || document.activeElement?.closest(".actions");
      if (stage.kind === "depends" && isFree)
        card.current?.querySelector<HTMLElement>("td[tabindex='0']")?.focus();
    });
    return () => cancelAnimationFrame(frame);
  }, [stage.kind]);

  const check = (picked: number[]): void => {
    const graded = game.gradeDependencies(cell, picked);
    const isRight = graded.missing.length + graded.extra.length === 0;
    tally(isRight);
    setStage({
      kind: "who",
      said: () => (isRight ? stonePredictWords().right : stonePredictWords().wrongCells(cell, graded)),
    });
  };

  const claim = (claimed: Outcome): void => {
    const isRight = claimed === reason.outcome;
    tally(isRight);
    const winning = reason.looks.find((look) => look.outcome === "lose");
    if (claimed === "win" && reason.legal > 0) setStage({ kind: "move", tried: [] });
    else if (winning && game.reason(winning.leaves).legal > 0) {
      setStage({
        kind: "defend",
        from: winning.leaves,
        tried: [],
        said: () => stonePredictWords().letMeTry(cell, winning),
      });
    } else setStage({ kind: "done", said: () => stonePredictWords()[isRight ? "right" : "wrong"] });
  };

  const from = stage.kind === "defend" ? stage.from : cell;
  const position = game.play(from, false, []);
  const tried = "tried" in stage ? stage.tried : [];
  const tryMove = (take: number): void => {
    if (stage.kind !== "move" && stage.kind !== "defend") return;
    const after = game.play(from, false, [take]);
    const wins = after.outcome === "lose";
    if (stage.kind === "move" && reason.outcome === "win" && tried.length === 0) tally(wins);
    const now = [...new Set([...tried, take])];
    const said = (): string =>
      wins ? stonePredictWords().right : stonePredictWords().refuted(take, after.pile, after.best);
    setStage(wins || now.length === position.legal ? { kind: "done", said } : { ...stage, tried: now, said });
  };

  const asked = {
    depends: say.whichCells(cell),
    who: say.whoWins(cell),
    move: tried.length === 0 ? say.whichMove(cell) : say.tryAnother,
    defend: tried.length === 0 ? "" : say.tryAnother,
    done: reasonCaption(reason),
  }[stage.kind];

  const actions =
    stage.kind === "depends" ? (
      <Button class="primary" onClick={() => check(stage.picked)}>
        {say.check}
      </Button>
    ) : stage.kind === "who" ? (
      (["win", "lose"] as const).map((outcome) => (
        <Button key={outcome} class={`claim ${outcome}`} onClick={() => claim(outcome)}>
          {say.claims[outcome](label(outcome))}
        </Button>
      ))
    ) : stage.kind === "done" ? (
      <Button class="primary" onClick={() => setOptions({ cell: cell + 1 })}>
        {say.next}
      </Button>
    ) : (
      <>
        <MoveButtons game={game} position={position} tried={tried} onTake={tryMove} />
        {tried.length > 0 && <Button onClick={() => setStage({ kind: "done" })}>{say.concede}</Button>}
      </>
    );

  const toggle = (picked: number[], chosen: number): void =>
    setStage({
      kind: "depends",
      picked: picked.includes(chosen) ? picked.filter((other) => other !== chosen) : [...picked, chosen],
    });
  const onKeyDown = (event: KeyboardEvent): void => {
    if (stage.kind !== "depends" || event.key !== "Enter" || !(event.target instanceof HTMLTableCellElement))
      return;
    event.preventDefault();
    event.target.blur();
    check(stage.picked);
  };

  return (
    <Screen
      class="single"
      caption={`${stage.said?.() ?? ""} ${asked}`}
      actions={actions}
      question={`${stage.kind} ${tried.length}`}
      clicker={{
        next: () => (stage.kind === "done" ? setOptions({ cell: cell + 1 }) : setStage({ kind: "done" })),
        back: () => setOptions({ cell: cell - 1 }),
      }}
    >
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only hears Enter from the table's cells */}
      <div class="card" ref={card} onKeyDown={onKeyDown}>
        <div class="row spread play-head">
          <Pile stones={from} taken={tried.at(-1) ?? 0} />
          <Score />
        </div>
        <DpTable
          cells={lastCell + 1}
          filled={cell + Number(stage.kind === "done")}
          values={(start, end) => game.cells(start, end)}
          current={cell}
          entry={cell - 1}
          arcs={
            stage.kind === "depends"
              ? undefined
              : stage.kind === "done"
                ? arcsOf(reason)
                : triedArcs(game, from, tried)
          }
          picked={stage.kind === "depends" ? stage.picked : undefined}
          onPick={stage.kind === "depends" ? (chosen) => toggle(stage.picked, chosen) : undefined}
        />
        <Legend />
      </div>
    </Screen>
  );
}

function triedArcs(game: StoneGame, from: number, tried: number[]): Arcs {
  const state = ({ take }: Look) =>
    take === tried.at(-1) ? "active" : tried.includes(take) ? "seen" : "waiting";
  return { from, looks: game.play(from, false, []).offered.map((look) => ({ ...look, state: state(look) })) };
}

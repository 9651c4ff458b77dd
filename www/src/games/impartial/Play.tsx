import type { FunctionComponent, JSX } from "preact";
import type {
  BoardKind,
  GameInPlay,
  GamePlayFrame,
  ImpartialView,
  Part,
  PartMove,
  PlayAction,
} from "../../platform/core";
import { Legend } from "../../ui/duel/Legend";
import { PlayActions, PlaySettings, TableSwitch, useRevealed } from "../../ui/duel/PlayControls";
import { Players, Review } from "../../ui/duel/Review";
import { useComputer } from "../../ui/duel/useComputer";
import { Screen } from "../../ui/player/Screen";
import { useFrame } from "../../ui/useStore";
import { duelWords } from "../../words/duel";
import { people } from "../../words/people";
import type { BoardProps } from "./boards/board";
import { Chocolate } from "./boards/Chocolate";
import { Pins } from "./boards/Pins";
import { Plain } from "./boards/Plain";
import { Boxes, Piles } from "./boards/StoneRows";
import { XorColumns } from "./boards/XorColumns";
import { useImpartial } from "./game";
import { MoveChoice, takeOf } from "./MoveChoice";
import { Plane } from "./plane/Plane";
import { moveText, numbersOf } from "./words/notation";
import { playWords } from "./words/play";
import { storyOf } from "./words/table";

type InPlay = GameInPlay<Part[], PartMove>;

/** A board with more stones, pins or squares than this is not drawn. */
const MOST_PIECES = { piles: 120, boxes: 120, pins: 60, chocolate: 60 };
const BOARDS: Record<keyof typeof MOST_PIECES | "plain", FunctionComponent<BoardProps>> = {
  piles: Piles,
  boxes: Boxes,
  pins: Pins,
  chocolate: Chocolate,
  plain: Plain,
};

function boardFor({ board, needsValues }: ImpartialView, { position }: InPlay): BoardKind {
  if (!(board in MOST_PIECES)) return board;
  const counted = (part: Part): number[] => numbersOf(part).slice(0, board === "piles" ? 1 : undefined);
  const pieces = (position.turns[0]?.from ?? position.pile)
    .flatMap(counted)
    .reduce((sum, count) => sum + count, 0);
  return pieces <= MOST_PIECES[board as keyof typeof MOST_PIECES] ? board : needsValues ? "plain" : "counter";
}

/** The user is Sanggeun, against the computer; or two people play; or two computers do. */
export function Play({ frame }: { frame: GamePlayFrame }): JSX.Element | null {
  return frame.game ? <Playing frame={frame} inPlay={frame.game} /> : null;
}

function Playing({ frame, inPlay }: { frame: GamePlayFrame; inPlay: InPlay }): JSX.Element {
  const [say, game] = [playWords(), useImpartial()];
  const { position, turn, isComputersTurn } = inPlay;
  const { pile, turns, toMove, waiting, legal } = position;
  const [view, isWatching] = [game.view.value, frame.players === "perfect"];
  const { isRevealed, tellsWinner, hasLegend } = useRevealed(frame, legal === 0);
  const act = (play: PlayAction): void => game.act({ play });
  const take = (typed: string): void => act({ take: { turn, typed } });
  useComputer(game, inPlay);

  const isInScene = useFrame(({ scene }) => scene !== undefined);
  const kind = boardFor(view, inPlay);
  // With no story, the rules themselves must say what the moves are.
  const isUntold = !view.preset && !view.story && !view.isDrawn;
  const canMove = !isComputersTurn && !isWatching && legal > 0;
  const isOnTable = kind === "queen" || kind === "knight" || kind === "counter";
  const [cell, from] = [pile[0]?.cell ?? 0, turns.at(-1)?.from[0]?.cell];
  const Board = isOnTable ? undefined : BOARDS[kind];
  const actions = (
    <PlayActions inPlay={inPlay} act={act}>
      <MoveChoice position={position} disabled={isComputersTurn} onTake={take} />
    </PlayActions>
  );
  const side = (
    <div class="card side">
      <PlaySettings frame={frame} act={act} />
      {turn === 0 && <p class="hint">{storyOf(view)}</p>}
      <Review
        inPlay={inPlay}
        describe={(each) => moveText(each.from, each.look)}
        better={say.threwAway}
        onTurn={isWatching ? undefined : (earlier) => act({ backTo: { turn: earlier } })}
      />
    </div>
  );
  return (
    <Screen
      class="of-rules"
      caption={caption(frame, inPlay, view, tellsWinner)}
      dwellMs={2600}
      actions={isWatching ? undefined : actions}
      question={`${turn} ${toMove}`}
      aside={side}
    >
      <div class="card">
        <div class="row spread play-head">
          <p class="hint">
            {canMove && (kind === "piles" && view.preset === "split" ? say.cutHint : say.hints[kind])}
          </p>
          {!isInScene && <TableSwitch frame={frame} act={act} />}
          <Players position={position} />
        </div>
        {isUntold && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it
          <pre class="move-rules" tabIndex={0}>
            {view.moves.join("\n")}
          </pre>
        )}
        <div class={kind === "pins" ? "game-board with-pins" : "game-board"}>
          {isOnTable && (
            <Plane
              filled={isRevealed ? frame.lastCell + 1 : 0}
              showsValues={false}
              current={cell}
              needs={canMove ? cell : undefined}
              arcs={from === undefined ? [] : [{ from, to: cell, state: "faint" }]}
              piece={{ kind, side: legal > 0 ? toMove : waiting }}
              onPick={canMove ? (to) => to.cell !== cell && take(to.position) : undefined}
            />
          )}
          {Board && <Board position={position} onMove={canMove ? (move) => take(takeOf(move)) : undefined} />}
          {view.needsValues && hasLegend && (
            <XorColumns parts={pile} value={pile.reduce((sum, { value }) => sum ^ value, 0)} />
          )}
        </div>
        {isOnTable && hasLegend && <Legend />}
      </div>
    </Screen>
  );
}

function caption(
  { players }: GamePlayFrame,
  inPlay: InPlay,
  view: ImpartialView,
  tellsWinner: boolean,
): string {
  const [say, name] = [playWords(), people()];
  const { position, turn, slip, isCutShort } = inPlay;
  const { turns, toMove, winner, legal } = position;
  if (isCutShort) return say.cutShort;
  if (legal === 0) {
    const result = say.over(name[toMove], name[winner]);
    if (slip?.better) return `${result} ${say.slip(name[slip.side], slip.from, slip.look, slip.better)}`;
    return turn > 1 ? `${result} ${duelWords().noSlip}` : result;
  }
  const latest = turns.at(-1);
  const isYours = players === "computer" && !inPlay.isComputersTurn;
  if (!latest) return `${storyOf(view)} ${isYours ? duelWords().youAre : say.toMove(name[toMove])}`;
  const moved = say.moved(name[latest.side], latest.from, latest.look);
  return `${moved} ${say.toMove(name[toMove])} ${tellsWinner ? say.canWin(name[winner]) : ""}`.trim();
}

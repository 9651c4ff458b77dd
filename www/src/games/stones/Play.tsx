import type { JSX } from "preact";
import type { GameInPlay, Look, PlayAction, StonePlayFrame } from "../../platform/core";
import { Button } from "../../ui/Button";
import { Legend } from "../../ui/duel/Legend";
import { PlayActions, PlaySettings, TableSwitch, useRevealed } from "../../ui/duel/PlayControls";
import { Players, Review } from "../../ui/duel/Review";
import { useComputer } from "../../ui/duel/useComputer";
import { Screen } from "../../ui/player/Screen";
import { duelWords } from "../../words/duel";
import { grouped } from "../../words/numbers";
import { people } from "../../words/people";
import { arcsIn } from "./arcs";
import { DpTable } from "./DpTable";
import { useStones } from "./game";
import { MoveButtons } from "./MoveButtons";
import { Pile } from "./Pile";
import { stonePlayWords } from "./words/play";

type InPlay = GameInPlay<number, Look>;

const MOST_ARCS = 8;

/** The user is Sanggeun, against the computer; or two people play; or two computers do. */
export function Play({ frame }: { frame: StonePlayFrame }): JSX.Element {
  return frame.game ? <Playing frame={frame} inPlay={frame.game} /> : <TooLarge lastCell={frame.lastCell} />;
}

function TooLarge({ lastCell }: { lastCell: number }): JSX.Element {
  const [say, game] = [stonePlayWords(), useStones()];
  const playFrom = (from: number): void => game.act({ play: { from } });
  const actions = (
    <Button class="primary" onClick={() => playFrom(lastCell)}>
      {say.playFrom(lastCell)}
    </Button>
  );
  return (
    <Screen caption={say.tooLarge(game.view.value.draft.pile, lastCell)} actions={actions}>
      <div class="card">
        <p class="hint">{say.anyCell}</p>
        <DpTable cells={lastCell + 1} filled={0} onPick={playFrom} />
      </div>
    </Screen>
  );
}

function Playing({ frame, inPlay }: { frame: StonePlayFrame; inPlay: InPlay }): JSX.Element {
  const game = useStones();
  const { players, lastCell } = frame;
  const { position, turn, isComputersTurn } = inPlay;
  const { turns, pile, toMove } = position;
  const [latest, isOver, isWatching] = [turns.at(-1), position.legal === 0, players === "perfect"];
  const { isRevealed, tellsWinner, hasLegend } = useRevealed(frame, isOver);
  const act = (play: PlayAction): void => game.act({ play });

  useComputer(game, inPlay);

  const takes = isComputersTurn || isWatching ? [] : position.offered.map(({ take }) => take);
  const actions = (
    <PlayActions inPlay={inPlay} act={act}>
      <MoveButtons
        position={position}
        disabled={isComputersTurn}
        onTake={(typed) => act({ take: { turn, typed } })}
      />
    </PlayActions>
  );
  return (
    <Screen
      class="duel"
      caption={caption(frame, inPlay, tellsWinner)}
      dwellMs={2600}
      actions={isWatching ? undefined : actions}
      question={`${pile} ${toMove}`}
      aside={<Side frame={frame} inPlay={inPlay} act={act} />}
    >
      <div class="card">
        <div class="row spread play-head">
          <div class={latest?.side}>
            <Pile
              stones={latest?.from ?? pile}
              taken={latest?.look.take ?? 0}
              counted={pile}
              room={lastCell}
              takes={takes}
              onTake={(take) => takes.length > 0 && act({ take: { turn, typed: String(take) } })}
            />
          </div>
          <Players position={position} />
        </div>
        <DpTable
          cells={lastCell + 1}
          filled={isRevealed ? lastCell + 1 : 0}
          current={pile}
          entry={pile}
          arcs={arcsIn("waiting", pile, position.offered.slice(0, MOST_ARCS))}
          onPick={(from) => act({ from })}
        />
        {hasLegend && <Legend />}
      </div>
    </Screen>
  );
}

interface SideProps {
  frame: StonePlayFrame;
  inPlay: InPlay;
  act: (action: PlayAction) => void;
}

/** Who plays, and the moves so far. */
function Side({ frame, inPlay, act }: SideProps): JSX.Element {
  const say = stonePlayWords();
  return (
    <div class="card side">
      <PlaySettings frame={frame} act={act}>
        <TableSwitch frame={frame} act={act} />
      </PlaySettings>
      {inPlay.turn === 0 ? (
        <p class="hint">{say.anyCell}</p>
      ) : (
        <Review
          inPlay={inPlay}
          describe={({ from, look }) => `${grouped(from)} − ${grouped(look.take)} → ${grouped(look.leaves)}`}
          better={({ take }) => say.threwAway(take)}
          onTurn={frame.players === "perfect" ? undefined : (turn) => act({ backTo: { turn } })}
        />
      )}
    </div>
  );
}

function caption(
  { players }: StonePlayFrame,
  { position, turn, slip, isCutShort }: InPlay,
  tellsWinner: boolean,
): string {
  const [say, name] = [stonePlayWords(), people()];
  const { turns, pile, outcome, toMove, winner, legal } = position;
  if (isCutShort) return say.goOnFrom(pile);
  if (legal === 0) {
    const result = say.over(name[toMove], name[winner], pile);
    if (slip?.missed) return `${result} ${say.slip(name[slip.side], slip.from, slip.look.take, slip.missed)}`;
    return turn > 1 ? `${result} ${duelWords().noSlip}` : result;
  }
  const latest = turns.at(-1);
  const before = latest
    ? say.took(name[latest.side], latest.look.take)
    : players === "computer"
      ? duelWords().youAre
      : "";
  return `${before} ${tellsWinner ? say.whoWins[outcome](name[toMove], name[winner], pile) : say.toMove(name[toMove], pile)}`.trim();
}

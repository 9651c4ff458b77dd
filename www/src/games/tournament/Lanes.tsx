import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Player, Round, StageFrame } from "../../platform/core";
import { Avatar } from "../../ui/Figure";
import { classes, range } from "../../ui/helpers";
import { IconButton } from "../../ui/Icon";
import { useBeforePaint } from "../../ui/useBeforePaint";
import { people } from "../../words/people";
import { GestureMark } from "./GestureMark";
import { type Opponent, useTournament } from "./game";
import { EntryDialog, SequenceDialog } from "./SequenceDialogs";
import { editorWords } from "./words/editor";
import { tournamentWords } from "./words/tournament";

/** More wins than this are a number instead of dots. */
const MOST_PIPS = 7;

interface Props {
  frame: StageFrame;
  /** The round whose gestures light up. */
  lit: Round | undefined;
  hideCursors?: boolean;
}

/** Each player's score and gestures: Jiwoo's to spend, and the others' in order behind a cursor. */
export function Lanes({ frame, lit, hideCursors }: Props): JSX.Element {
  const plays = (round: Round, player: Player): boolean =>
    round.winner.player === player || round.loser.player === player;
  /** Which of a player's throws was in the lit round. */
  const litThrow = (player: Player, shown: number): number | undefined => {
    if (!lit || !plays(lit, player)) return undefined;
    const index = frame.log.indexOf(lit);
    return index < 0 ? shown - 1 : frame.log.slice(0, index).filter((round) => plays(round, player)).length;
  };
  const [jiwoo, kyunghee, minho] = frame.cursors;
  const herLit = frame.spent[litThrow("jiwoo", jiwoo) ?? -1];
  const [say, game] = [tournamentWords(), useTournament()];
  return (
    <div class="lanes">
      <Lane player="jiwoo" wins={frame.wins[0]} label={say.herGestures} follow={herLit}>
        {game.labels.value.map(({ name }, gesture) => {
          const spent = frame.spent.includes(gesture);
          return (
            <span
              key={gesture}
              role="img"
              class={classes("chip", spent && "spent", gesture === herLit && "lit")}
              title={name}
              aria-label={spent ? say.spent(name) : name}
            >
              <GestureMark gesture={gesture} />
            </span>
          );
        })}
      </Lane>
      <SequenceLane
        player="kyunghee"
        wins={frame.wins[1]}
        cursor={hideCursors ? undefined : kyunghee}
        lit={litThrow("kyunghee", kyunghee)}
      />
      <SequenceLane
        player="minho"
        wins={frame.wins[2]}
        cursor={hideCursors ? undefined : minho}
        lit={litThrow("minho", minho)}
      />
    </div>
  );
}

interface SequenceProps {
  player: Opponent;
  wins: number;
  cursor: number | undefined;
  lit: number | undefined;
}

function SequenceLane({ player, wins, cursor, lit }: SequenceProps): JSX.Element {
  const [say, game] = [editorWords(), useTournament()];
  const isLocked = game.isLocked.value;
  const name = people()[player];
  const [editing, setEditing] = useState<number | "all">();
  const close = (): void => setEditing(undefined);
  const tool = !isLocked && (
    <IconButton icon="edit" label={say.typeSequence(name)} onClick={() => setEditing("all")} />
  );
  return (
    <Lane player={player} wins={wins} label={say.sequence(name)} follow={lit ?? cursor} tool={tool}>
      {game.sequences.value[player].map((gesture, index) => (
        <button
          key={index}
          type="button"
          class={classes(
            "chip",
            index < (cursor ?? 0) && "played",
            index === cursor && "next",
            index === lit && "lit",
          )}
          title={game.nameOf(gesture)}
          aria-label={`${say.entry(name, index + 1)}: ${game.nameOf(gesture)}`}
          aria-current={index === cursor}
          aria-disabled={isLocked || undefined}
          onClick={() => isLocked || setEditing(index)}
        >
          <GestureMark gesture={gesture} />
        </button>
      ))}
      {editing === "all" && <SequenceDialog player={player} onClose={close} />}
      {typeof editing === "number" && <EntryDialog player={player} index={editing} onClose={close} />}
    </Lane>
  );
}

interface LaneProps {
  player: Player;
  wins: number;
  label: string;
  /** The chip to keep in view. */
  follow: number | undefined;
  tool?: ComponentChildren;
  children: ComponentChildren;
}

function Lane({ player, wins, label, follow, tool, children }: LaneProps): JSX.Element {
  const goal = useTournament().view.value.wins;
  const strip = useRef<HTMLFieldSetElement>(null);
  useBeforePaint(() => {
    const chip = follow === undefined ? undefined : strip.current?.children[follow];
    if (chip instanceof HTMLElement)
      strip.current?.scrollTo({ left: chip.offsetLeft - strip.current.clientWidth / 2 });
  }, [follow]);
  return (
    <div class={`lane ${player}`}>
      <Avatar person={player} />
      <div class="lane-who">
        <b>{people()[player]}</b>
        <span class="pips" role="img" aria-label={tournamentWords().score(wins, goal)}>
          {goal > MOST_PIPS
            ? `${wins} / ${goal}`
            : range(0, goal).map((pip) => <i key={pip} class={pip < wins ? "won" : undefined} />)}
        </span>
      </div>
      <fieldset
        class="lane-chips"
        ref={strip}
        aria-label={label}
        tabIndex={player === "jiwoo" ? 0 : undefined}
      >
        {children}
      </fieldset>
      {tool}
    </div>
  );
}

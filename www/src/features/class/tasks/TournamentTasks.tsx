import type { JSX } from "preact";
import type {
  Gesture,
  PlanBoard,
  Player,
  TaskView,
  Throw,
  TraceBoard,
  TracedRound,
} from "../../../platform/core";
import { Button } from "../../../ui/Button";
import { classes, range } from "../../../ui/helpers";
import { taskWords } from "../words/tasks";
import { Option } from "./DuelTasks";
import { type BoardProps, MARKS, namesOf, tournamentIn } from "./task";

/** With more, they are offered as a list that drops down. */
const MOST_BUTTONS = 7;
const TONES = ["lose", "tie", "win"];

interface GivensProps {
  task: TaskView;
  /** Jiwoo's throws, where they are given. */
  order?: Gesture[];
  /** Paper has no room for names, and prints pictures badly. */
  faceOf?: (gesture: Gesture) => string;
}

/** The matchups and the sequences. */
export function Givens({ task, order, faceOf }: GivensProps): JSX.Element | null {
  const [say, names, game] = [taskWords(), namesOf(task), tournamentIn(task)];
  if (!game) return null;
  const face = faceOf ?? ((gesture: Gesture): string => game.labels[gesture]?.face ?? "");
  const length = game.mostRounds;
  const sequences: [Player, Gesture[] | undefined][] = [
    ["jiwoo", order],
    ["kyunghee", game.kyunghee.gestures],
    ["minho", game.minho.gestures],
  ];
  return (
    <div class="givens">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it */}
      <section aria-label={say.matchups} tabIndex={0}>
        <table>
          <tbody>
            <tr>
              <td />
              {game.labels.map(({ name }, gesture) => (
                <th key={name} scope="col" aria-label={name}>
                  {face(gesture)}
                </th>
              ))}
            </tr>
            {game.labels.map(({ name, caption, isEmoji }, gesture) => (
              <tr key={name}>
                <th scope="row">
                  {face(gesture)} <span class={classes(isEmoji && !faceOf && "pictured")}>{caption}</span>
                </th>
                {[...(game.matrix[gesture] ?? [])].map((cell, column) => (
                  <td key={column} class={TONES[cell]}>
                    {say.matchupMarks[cell]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it */}
      <section aria-label={say.sequences} tabIndex={0}>
        <table>
          <tbody>
            <tr>
              <td />
              {range(1, length + 1).map((entry) => (
                <th key={entry} scope="col">
                  {entry}
                </th>
              ))}
            </tr>
            {sequences.map(
              ([player, gestures]) =>
                gestures && (
                  <tr key={player}>
                    <th scope="row" class={`toned ${player}`}>
                      {names.player(player)}
                    </th>
                    {gestures.slice(0, length).map((gesture, entry) => (
                      <td key={entry} title={names.gesture(gesture)}>
                        <span role="img" aria-label={names.gesture(gesture)}>
                          {face(gesture)}
                        </span>
                      </td>
                    ))}
                  </tr>
                ),
            )}
          </tbody>
        </table>
      </section>
      <p class="hint">{say.matchupLegend}</p>
    </div>
  );
}

function labelOf(task: TaskView, gesture: Gesture): string {
  const { face = "", caption = "" } = tournamentIn(task)?.labels[gesture] ?? {};
  return `${face} ${caption}`.trim();
}

export function TraceTask({ task, board, answer, lit }: BoardProps<TraceBoard>): JSX.Element {
  const [say, names] = [taskWords(), namesOf(task)];
  const isOver = board.rounds.every(({ winner }) => winner !== undefined);
  return (
    <>
      <Givens task={task} order={board.order} />
      <p class="question">{say.trace}</p>
      {board.rounds.map((round, index) => (
        <TraceRound key={index} {...{ task, answer, lit, index }} board={round} />
      ))}
      {isOver && (
        <p>
          {say.byYourRounds}{" "}
          {board.champion
            ? say.champion(names.player(board.champion))
            : say.outOfGestures(names.player("jiwoo"))}
        </p>
      )}
    </>
  );
}

function TraceRound({
  task,
  board: round,
  answer,
  lit = -1,
  index,
}: BoardProps<TracedRound> & { index: number }): JSX.Element {
  const [say, names] = [taskWords(), namesOf(task)];
  const { firstBlank, players, gestures, winner } = round;
  const [all, mark] = [range(0, tournamentIn(task)?.labels.length ?? 0), task.marking?.parts[index]];
  const thrown = (player: Player, side: number): JSX.Element => {
    const own = gestures[side];
    const choose = (gesture: Gesture): void => answer?.(firstBlank + side, gesture);
    if (player === "jiwoo" || !answer) return <span>{own === undefined ? "?" : labelOf(task, own)}</span>;
    if (all.length > MOST_BUTTONS)
      return (
        <select
          aria-label={say.throws(names.player(player))}
          value={own ?? ""}
          onChange={(event) => choose(Number(event.currentTarget.value))}
        >
          <option value="" disabled />
          {all.map((gesture) => (
            <option key={gesture} value={gesture}>
              {labelOf(task, gesture)}
            </option>
          ))}
        </select>
      );
    return (
      <>
        {all.map((gesture) => (
          <Button
            key={gesture}
            class="toggle face"
            label={names.gesture(gesture)}
            pressed={own === gesture}
            onClick={() => choose(gesture)}
          >
            {tournamentIn(task)?.labels[gesture]?.face}
          </Button>
        ))}
      </>
    );
  };
  return (
    <section
      class={classes("task-round", mark, lit >= firstBlank && lit <= firstBlank + players.length && "lit")}
      aria-label={say.round(index + 1)}
    >
      <h3>
        {say.round(index + 1)} {mark && MARKS[mark]}
      </h3>
      {players.map((player, side) => (
        <fieldset key={player} aria-label={say.throws(names.player(player))}>
          <b class={`toned ${player}`}>{names.player(player)}</b>
          <div class="row">{thrown(player, side)}</div>
        </fieldset>
      ))}
      <fieldset aria-label={say.winner}>
        <b>{say.winner}</b>
        <div class="row">
          {players.map((player, side) => (
            <Option
              key={player}
              isChosen={winner === player}
              onClick={answer && (() => answer(firstBlank + players.length, side))}
            >
              {names.player(player)}
            </Option>
          ))}
        </div>
      </fieldset>
    </section>
  );
}

export function PlanTask({ task, board, answer }: BoardProps<PlanBoard>): JSX.Element {
  const [say, names] = [taskWords(), namesOf(task)];
  const { throws, rounds, champion, facing, saysImpossible } = board;
  const she = names.player("jiwoo");
  const shown = ({ player, gesture }: Throw): JSX.Element => (
    <>
      <b class={`toned ${player}`}>{names.player(player)}</b> {labelOf(task, gesture)}
    </>
  );
  const ending = champion ? say.champion(names.player(champion)) : say.outOfGestures(she);
  return (
    <>
      <Givens task={task} />
      <p>{say.findPlan(she)}</p>
      <p class="question" aria-live="polite">
        {facing ? say.facing(names.player(facing.player), names.gesture(facing.gesture), she) : ending}
      </p>
      {answer && (
        <div class="row">
          {range(0, tournamentIn(task)?.labels.length ?? 0).map((gesture) => (
            <Button
              key={gesture}
              class="option"
              disabled={!facing || throws.includes(gesture)}
              onClick={() => answer(throws.length, gesture + 1)}
            >
              {labelOf(task, gesture)}
            </Button>
          ))}
        </div>
      )}
      <div class="row">
        {answer && (
          <Button repeats disabled={throws.length === 0} onClick={() => answer(throws.length - 1, undefined)}>
            {say.takeBack}
          </Button>
        )}
        {(answer || saysImpossible) && (
          <Option
            isChosen={saysImpossible}
            mark={task.marking?.parts[0]}
            onClick={answer && (() => answer(0, saysImpossible ? undefined : 0))}
          >
            {say.impossible}
          </Option>
        )}
      </div>
      <ol class="task-rounds">
        {rounds.map(({ winner, loser, tie }, index) => (
          <li key={index}>
            {shown(winner)} {tie ? "=" : ">"} {shown(loser)}
          </li>
        ))}
      </ol>
    </>
  );
}

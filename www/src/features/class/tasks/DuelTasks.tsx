// The tasks of the stone game, and of games from rules.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Pile } from "../../../games/stones/Pile";
import type {
  DuelBoard,
  MoveBoard,
  MoveTo,
  PartMark,
  PeriodBoard,
  TableBoard,
  TaskView,
} from "../../../platform/core";
import type { PageError } from "../../../platform/errors";
import { Button } from "../../../ui/Button";
import { ErrorList } from "../../../ui/ErrorList";
import { classes } from "../../../ui/helpers";
import { Toned } from "../../../ui/player/Caption";
import { TextInput } from "../../../ui/TextInput";
import { people } from "../../../words/people";
import { placeText, taskWords } from "../words/tasks";
import { Cells } from "./Cells";
import { type BoardProps, MARKS, namesOf, positionIn } from "./task";

interface OptionProps {
  isChosen: boolean;
  mark?: PartMark;
  onClick?: () => void;
  children: string;
}

/** One of a few answers. */
export function Option({ isChosen, mark, onClick, children }: OptionProps): JSX.Element {
  return (
    <Button
      class={classes("toggle option", isChosen && mark)}
      pressed={isChosen}
      disabled={!onClick}
      onClick={() => onClick?.()}
    >
      {isChosen && mark && MARKS[mark] ? `${MARKS[mark]} ${children}` : children}
    </Button>
  );
}

export function tableQuestion(task: TaskView, { largestValue, given }: TableBoard): string {
  const say = taskWords();
  const question = largestValue === undefined ? say.fillOutcomes(namesOf(task).labels) : say.fillValues;
  return [question, task.game.kind === "stones" && say.ofPiles, given > 0 && say.someGiven]
    .filter(Boolean)
    .join(" ");
}

export function TableTask({ task, board, answer, lit }: BoardProps<TableBoard>): JSX.Element {
  const { positions, values, given, largestValue, winner } = board;
  const marks = task.marking?.parts;
  return (
    <>
      <p class="question">
        <Toned text={tableQuestion(task, board)} />
      </p>
      <Cells
        {...{ positions, values, given, marks, lit }}
        largest={largestValue}
        labels={namesOf(task).labels}
        fill={answer}
      />
      {largestValue === undefined && (
        <>
          <p class="question">{taskWords().reading(positionIn(task, positions.at(-1) ?? ""))}</p>
          <div class="row">
            {(["sanggeun", "changyoung"] as const).map((side, value) => (
              <Option
                key={side}
                isChosen={winner === side}
                mark={marks?.at(-1)}
                onClick={answer && (() => answer(positions.length, value))}
              >
                {people()[side]}
              </Option>
            ))}
          </div>
        </>
      )}
    </>
  );
}

function Position({
  task,
  position,
  start = position,
}: {
  task: TaskView;
  position: string;
  start?: string;
}): JSX.Element {
  const isDrawn = task.game.kind === "stones" && Number.isSafeInteger(Number(start));
  return isDrawn ? (
    <Pile stones={Number(position)} taken={0} room={Number(start)} />
  ) : (
    <p class="task-position">{placeText(position)}</p>
  );
}

export function MoveTask({ task, board, answer }: BoardProps<MoveBoard>): JSX.Element {
  const say = taskWords();
  const option = (value: number, text: string): JSX.Element => (
    <Option
      key={value}
      isChosen={board.answer === value}
      mark={task.marking?.parts[0]}
      onClick={answer && (() => answer(0, value))}
    >
      {text}
    </Option>
  );
  return (
    <>
      <Position task={task} position={board.position} />
      <p class="question">{say.whichMove(positionIn(task, board.position))}</p>
      <div class="row">
        {board.moves.map((move, index) => option(index + 1, say.move(move)))}
        {option(0, say.noMove)}
      </div>
    </>
  );
}

interface PeriodProps extends BoardProps<PeriodBoard> {
  /** Gives why the text is no number, if it isn't. */
  type?: (blank: number, typed: string) => PageError | undefined;
}

export function PeriodTask({ task, board, answer, type, lit }: PeriodProps): JSX.Element {
  const say = taskWords();
  const { period, preperiod, rough, firstRough } = board;
  return (
    <>
      <p class="question">{say.findPeriod}</p>
      <div class="row">
        {[period, preperiod].map((value, blank) => {
          const [label, mark] = [blank === 0 ? say.period : say.preperiod, task.marking?.parts[blank]];
          return type ? (
            <NumberAnswer key={blank} label={label} value={value} type={(typed) => type(blank, typed)} />
          ) : (
            <Option key={blank} isChosen mark={mark}>{`${label}: ${value ?? "?"}`}</Option>
          );
        })}
      </div>
      <p class="hint">{say.rough}</p>
      <Cells
        positions={rough.map((_, pile) => String(pile))}
        values={rough}
        labels={namesOf(task).labels}
        lit={lit === undefined ? undefined : lit - firstRough}
        fill={answer && ((cell, value) => answer(firstRough + cell, value))}
      />
    </>
  );
}

interface NumberProps {
  label: string;
  value: number | undefined;
  type: (typed: string) => PageError | undefined;
}

function NumberAnswer({ label, value, type }: NumberProps): JSX.Element {
  const [typed, setTyped] = useState<{ text: string; error?: PageError }>({ text: String(value ?? "") });
  return (
    <>
      <TextInput
        label={label}
        numeric
        value={typed.text}
        onInput={(text) => setTyped({ text, error: type(text) })}
      />
      {typed.error && <ErrorList error={typed.error} />}
    </>
  );
}

export function PlayTask({ task, board, answer }: BoardProps<DuelBoard>): JSX.Element {
  const say = taskWords();
  const { start, opening, turns, position, moves, hasWon } = board;
  const line = (who: "you" | "computer", move: MoveTo | undefined): JSX.Element | undefined =>
    move && (
      <li class={who === "you" ? "sanggeun" : "changyoung"}>
        <b>{say[who]}</b> {say.move(move)}
        {move.take && ` → ${placeText(move.to)}`}
      </li>
    );
  return (
    <>
      <p>{say.beatIt}</p>
      <Position task={task} position={position} start={start} />
      <p class="question" aria-live="polite">
        {hasWon === undefined ? say.yourTurn(positionIn(task, position)) : hasWon ? say.won : say.lost}
      </p>
      {answer && (
        <div class="row task-moves">
          {moves.map((move, index) => (
            <Button key={index} class="option" onClick={() => answer(turns.length, index)}>
              {say.move(move)}
            </Button>
          ))}
        </div>
      )}
      <ol class="task-turns">
        {line("computer", opening)}
        {turns.map(([own, reply]) => [line("you", own), line("computer", reply)])}
      </ol>
      {answer && turns.length > 0 && (
        <div class="row">
          <Button onClick={() => answer(0, undefined)}>{say.again}</Button>
        </div>
      )}
    </>
  );
}

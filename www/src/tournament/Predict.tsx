import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Gesture, Player, Round, Throw } from "../core";
import { Screen } from "../player/Screen";
import { Waiting } from "../player/Waiting";
import { numberOption, setOptions } from "../state/modes";
import { Button } from "../ui/Button";
import { Avatar } from "../ui/Figure";
import { Score, tally } from "../ui/Score";
import { people } from "../words/people";
import { stonePredictWords } from "../words/stonePredict";
import { playWords } from "../words/tournamentPlay";
import { Board } from "./Board";
import { stageCaption } from "./captions";
import { game, nameOf, PLAYERS, solving, verdict } from "./game";
import { Tray } from "./Tray";

/** What an opponent throws or, with no `thrown`, who takes the round. */
interface Question {
  index: number;
  round: Round;
  thrown?: Throw;
}

function questionsOf(rounds: Round[]): Question[] {
  return rounds.flatMap((round, index) => {
    const throws = PLAYERS.slice(1).flatMap((player) =>
      [round.winner, round.loser].filter((thrown) => thrown.player === player),
    );
    return [...throws.map((thrown) => ({ index, round, thrown })), { index, round }];
  });
}

/** The solver's rounds, with the cursors and the winners left for the student to work out. */
export function Predict(): JSX.Element {
  if (!verdict.value) return <Waiting state={solving.value} />;
  const { throws } = verdict.value;
  const end = game.value.frame(throws, game.value.lastStep(throws));
  const questions = questionsOf(end.log);
  const number = numberOption("cell", 0, 0, questions.length);
  const question = questions[number];
  if (question)
    return (
      <Ask
        key={`${number} ${JSON.stringify(question)}`}
        question={question}
        throws={throws}
        onTurn={(by) => setOptions({ cell: number + by })}
      />
    );
  const again = (
    <>
      <Button class="primary" onClick={() => setOptions({ cell: "", score: "" })}>
        {stonePredictWords().again}
      </Button>
      <Score />
    </>
  );
  return (
    <Screen class="board" caption={stageCaption(end)} actions={again} question="finished">
      <Board frame={end} />
    </Screen>
  );
}

function Ask({
  question: { index, round, thrown },
  throws,
  onTurn,
}: {
  question: Question;
  throws: Gesture[];
  onTurn: (by: number) => void;
}): JSX.Element {
  const say = playWords();
  const onNext = (): void => onTurn(1);
  const [result, setResult] = useState<"right" | "wrong" | "shown">();
  const isAnswered = result !== undefined;
  // A round's three steps end with its result: the face-off is two before, and the reveal one.
  const frame = game.value.frame(throws, game.value.stepOfRound(index) - (thrown ? 2 : 1));
  const answer = (given: Gesture | Player): void => {
    const right = given === (thrown ? thrown.gesture : round.winner.player);
    tally(right);
    setResult(right ? "right" : "wrong");
  };

  const name = people()[(thrown ?? round.winner).player];
  const explanation = thrown
    ? say.cursor(name, frame.cursors[PLAYERS.indexOf(thrown.player)] ?? 0, nameOf(thrown.gesture), index + 1)
    : stageCaption(frame);
  const asked = thrown ? say.whatThrow(index + 1, name) : say.whoTakes;
  const choices = thrown ? (
    <Tray onPick={answer} />
  ) : (
    frame.sides.map((player) => (
      <Button key={player} class={`claim ${player}`} onClick={() => answer(player)}>
        <Avatar person={player} /> {people()[player]}
      </Button>
    ))
  );
  const actions = (
    <>
      {isAnswered ? (
        <Button class="primary" onClick={onNext}>
          {say.next}
        </Button>
      ) : (
        choices
      )}
      <Score />
    </>
  );
  return (
    <Screen
      class="board"
      caption={isAnswered ? `${result === "shown" ? "" : stonePredictWords()[result]} ${explanation}` : asked}
      actions={actions}
      question={String(isAnswered)}
      clicker={{ next: isAnswered ? onNext : () => setResult("shown"), back: () => onTurn(-1) }}
    >
      <Board frame={frame} hide={isAnswered ? undefined : thrown ? "cursors" : "winner"} />
    </Screen>
  );
}

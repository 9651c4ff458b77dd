import type { StageFrame, Verdict } from "../core";
import { isAnswerHidden } from "../state/presenting";
import { tournamentDraft } from "../state/work";
import { people } from "../words/people";
import { tournamentWords } from "../words/tournament";
import { nameOf, PLAYERS } from "./game";

export function openingCaption({ winnable, best }: Verdict): string {
  const say = tournamentWords();
  const invitation = isAnswerHidden.value
    ? say.canShe
    : winnable
      ? say.watchPlan
      : best
        ? say.watchAttempt
        : say.watchAttemptFound;
  return `${say.opening(tournamentDraft.value.wins)} ${invitation}`;
}

/** With a `verdict`, the rounds are the solver's, and the sentence may say why she plays them. */
export function stageCaption(frame: StageFrame, verdict?: Verdict): string {
  const say = tournamentWords();
  const name = people();
  const { number, round, sides, wins, ending, log } = frame;
  const goal = tournamentDraft.value.wins;

  if (ending?.kind === "outOfGestures") return say.outOfGestures(number, wins[0], goal);
  if (ending?.kind === "champion") {
    return ending.player === "jiwoo"
      ? say.sheWins(goal, log.length)
      : say.sheLoses(name[ending.player], goal, wins[0]);
  }
  if (!round) {
    const stayer = log.at(-1)?.winner.player;
    return stayer
      ? say.nextPair(number, name[stayer], name[sides[0] === stayer ? sides[1] : sides[0]])
      : say.firstPair;
  }
  const { winner, loser, tie } = round;
  const clash = {
    winner: name[winner.player],
    loser: name[loser.player],
    winning: nameOf(winner.gesture),
    losing: nameOf(loser.gesture),
  };
  if (frame.phase === "reveal") {
    return tie
      ? (winner.gesture === loser.gesture ? say.sameGesture : say.tiedGestures)(clash)
      : say.beats(clash);
  }
  const result = say.result(clash, wins[PLAYERS.indexOf(winner.player)] ?? 0, goal);
  return loser.player === "jiwoo" && verdict?.winnable && verdict.best && !isAnswerHidden.value
    ? `${result} ${say.onPurpose}`
    : result;
}

// Why an answer is wrong, for the student; and what a class has misunderstood, for the teacher.

import type {
  Explanation,
  FailedCase,
  Gesture,
  Misunderstanding,
  MoveTo,
  Outcome,
  Player,
} from "../../../platform/core";
import { bilingual } from "../../../words/bilingual";
import { type Cases, word } from "../../../words/cases";
import { codeWords } from "../../../words/code";
import { mistakeWords } from "../../../words/debug";
import { grouped, plural } from "../../../words/numbers";
import { 과와, 은는, 을를, 이가 } from "../../../words/particles";
import { cellName, placeText } from "./tasks";

/** What one task calls things. */
export interface Names {
  player: (player: Player) => string;
  gesture: (gesture: Gesture) => string;
  labels: Record<Outcome, string>;
}

const at = placeText;
const moving = ({ take, to }: MoveTo): string =>
  take ? `taking ${grouped(take)}, down to ${at(to)}` : `moving to ${at(to)}`;
const 두면 = ({ take, to }: MoveTo): string =>
  take ? `${grouped(take)}개를 가져가 ${at(to)}개를 남기면` : `${을를(at(to))} 만들면`;

function failureText({ ending, input, expected, actual }: FailedCase): string {
  const say = codeWords();
  return `${say.endings[ending]} · ${say.input} ${input} · ${say.expected} ${expected} · ${say.actual} ${actual || say.nothing}`;
}

const explanations = bilingual<(names: Names) => Cases<Explanation>>(
  ({ player, gesture, labels }) => ({
    position: ({ position, outcome, winning, legal }) => {
      const start = `${at(position)} is ${labels[outcome]}`;
      if (winning) return `${start}: you win by ${moving(winning)}, which is ${labels.lose}.`;
      if (legal === 0)
        return `${start}: there is no move, and here a player with no move ${outcome === "win" ? "wins" : "loses"}.`;
      return `${start}: every move from it leads to ${labels.win}, so the other player wins.`;
    },
    value: ({ position, value, reached }) =>
      `${at(position)} has the value ${value}: its moves reach {${reached.join(", ")}}, and ${value} is the smallest that they miss.`,
    losses: ({ positions }) => `The ${labels.lose} cells are ${positions.map(at).join(", ")}.`,
    rounds: ({ rounds }) =>
      `The rounds really go: ${rounds.map(({ winner, loser }) => `${player(winner.player)} (${gesture(winner.gesture)}) over ${player(loser.player)} (${gesture(loser.gesture)})`).join("; ")}.`,
    program: ({ failure }) => failureText(failure),
    moreCells: ({ count }) => `${plural(count, "more cell is", "more cells are")} wrong, and marked ✗.`,
    reading: ({ position, outcome }) =>
      `${labels[outcome]} at ${at(position)} says that the player to move ${outcome === "win" ? "wins" : "loses"}, whoever that is. It is Changyoung's turn, so ${outcome === "win" ? "Changyoung" : "Sanggeun"} wins.`,
    readingOfWrongCell: ({ position, outcome }) =>
      `At ${at(position)}, with Changyoung to move, ${outcome === "win" ? "Changyoung" : "Sanggeun"} really wins. Your cell says the opposite, and that costs you only once.`,
    shares: ({ losses, others }) =>
      `You have ${losses.join(" of ")} ${labels.lose} cells right, and ${others.join(" of ")} other answers. The lower share is your mark.`,
    refuted: ({ chosen, reply }) =>
      `After ${moving(chosen)}, the other player wins${reply ? ` by ${moving(reply)}` : ", having no move"}.`,
    notAPeriod: ({ claimed, piles: [first, second] }) =>
      `${claimed} is not a period: piles ${first} and ${second} differ, and such pairs keep coming.`,
    period: ({ period, preperiod }) =>
      `The shortest period is ${period}, and it holds from pile ${preperiod} on.`,
    throw: ({ round, player: who, turn, gesture: thrown }) =>
      `Round ${round} is ${player(who)}'s own turn ${turn}, so the throw is entry ${turn} of the sequence: ${gesture(thrown)}.`,
    winner: ({ round, decided: { winner, loser, tie } }) =>
      tie
        ? `Round ${round} is a tie, so it goes to the later player, ${player(winner.player)}.`
        : `In round ${round}, ${gesture(winner.gesture)} beats ${gesture(loser.gesture)}, so ${player(winner.player)} takes it.`,
    plan: ({ throws }) =>
      throws
        ? `${player("jiwoo")} becomes champion by throwing ${throws.map(gesture).join(", then ")}.`
        : `No order of throws makes ${player("jiwoo")} champion.`,
  }),
  ({ player, gesture, labels }) => ({
    position: ({ position, outcome, winning, legal }) => {
      const start = `${cellName(position)}은 ${labels[outcome]}입니다.`;
      if (winning) return `${start} ${두면(winning)} 상대가 ${labels.lose} 칸을 받기 때문입니다.`;
      if (legal === 0)
        return `${start} 둘 수가 없고, 이 게임에서는 둘 수 없는 사람이 ${outcome === "win" ? "이깁니다" : "집니다"}.`;
      return `${start} 어떻게 두어도 상대가 ${labels.win} 칸을 받습니다.`;
    },
    value: ({ position, value, reached }) =>
      `${cellName(position)}의 값은 ${value}입니다. 갈 수 있는 값 {${reached.join(", ")}}에 없는 가장 작은 수이기 때문입니다.`,
    losses: ({ positions }) => `${labels.lose} 칸은 ${positions.map(at).join(", ")}입니다.`,
    rounds: ({ rounds }) =>
      `실제 진행: ${rounds.map(({ winner, loser }) => `${player(winner.player)}(${gesture(winner.gesture)}) 승, ${player(loser.player)}(${gesture(loser.gesture)}) 패`).join(" → ")}`,
    program: ({ failure }) => failureText(failure),
    moreCells: ({ count }) => `이 밖에 ✗ 표시한 ${count}칸이 틀렸습니다.`,
    reading: ({ position, outcome }) =>
      `${cellName(position)}의 ${은는(labels[outcome])} 누구든 지금 차례인 사람이 ${outcome === "win" ? "이긴다" : "진다"}는 뜻입니다. 창영이 차례이므로 ${outcome === "win" ? "창영" : "상근"}이가 이깁니다.`,
    readingOfWrongCell: ({ position, outcome }) =>
      `${cellName(position)}에서 창영이 차례이면 실제로는 ${outcome === "win" ? "창영" : "상근"}이가 이깁니다. 이 칸을 반대로 적었지만 감점은 한 번만 합니다.`,
    shares: ({ losses, others }) =>
      `${labels.lose} 칸은 ${losses[1]}개 중 ${losses[0]}개, 나머지는 ${others[1]}개 중 ${others[0]}개를 맞혔습니다. 둘 중 낮은 비율이 점수가 됩니다.`,
    refuted: ({ chosen, reply }) =>
      `${두면(chosen)} 집니다. ${reply ? `상대가 ${두면(reply)} 되기 때문입니다.` : "둘 수가 없어진 상대가 이기기 때문입니다."}`,
    notAPeriod: ({ claimed, piles: [first, second] }) =>
      `${은는(claimed)} 주기가 아닙니다. ${first}번 칸과 ${second}번 칸이 다르고, 이런 쌍이 계속 나옵니다.`,
    period: ({ period, preperiod }) => `가장 짧은 주기는 ${period}이고, ${preperiod}번 칸부터 되풀이됩니다.`,
    throw: ({ round, player: who, turn, gesture: thrown }) =>
      `${round}라운드는 ${player(who)}에게 ${turn}번째 경기이므로, 자기 순서의 ${turn}번째인 ${을를(gesture(thrown))} 냅니다.`,
    winner: ({ round, decided: { winner, loser, tie } }) =>
      tie
        ? `${round}라운드는 비겼으므로 순서가 뒤인 ${이가(player(winner.player))} 이깁니다.`
        : `${round}라운드는 ${과와(gesture(winner.gesture))} ${gesture(loser.gesture)}의 대결이므로 ${을를(gesture(winner.gesture))} 낸 ${이가(player(winner.player))} 이깁니다.`,
    plan: ({ throws }) =>
      throws
        ? `${throws.map(gesture).join(", ")} 순서로 내면 ${이가(player("jiwoo"))} 우승합니다.`
        : `어떤 순서로 내도 ${은는(player("jiwoo"))} 우승할 수 없습니다.`,
  }),
);

export function explanationText(explanation: Explanation, names: Names): string {
  return word(explanations()(names), explanation);
}

/** Each follows a count of students. */
const beliefs = bilingual<Record<Extract<Misunderstanding, string> | "program", string>>(
  {
    skIsSanggeun: "read SK as Sanggeun, and not as the player to move",
    winIsSanggeun: "read Win as a win for Sanggeun, and not for the player to move",
    opposite: "filled the table the other way round",
    otherEnding: "filled the table for the game with the other ending",
    misereSwap: "just swapped the table of the game in which the last stone wins",
    andForOr: "thought that every move must win, when one is enough",
    takeMost: "always took as many as possible",
    fewestMoves: "counted the fewest moves that empty the pile",
    sumForXor: "added the parts' values, where it takes XOR",
    outcomesForGrundy: "kept only win or lose, where it takes Grundy values",
    leavesAWin: "handed the other player a winning position",
    missesWin: "missed a winning move that was there",
    expectsAWin: "named a winning move where there is none",
    longerPeriod: "gave a multiple of the period",
    periodFromMoves: "took the period for the largest move plus one",
    noPreperiod: "thought that the table repeats from the start",
    indexByRound: "picked an opponent's gesture by the round's number",
    tieEarlier: "gave a tie to the earlier player",
    tieStayer: "gave a tie to whoever stayed on",
    tieChallenger: "gave a tie to whoever came on",
    transposed: "read the matchups with rows and columns swapped",
    neverLoses: "didn't see that Jiwoo may lose a round on purpose",
    program: "wrote a program with this mistake:",
  },
  {
    skIsSanggeun: "SK를 ‘차례인 사람’이 아니라 상근이로 읽었습니다",
    winIsSanggeun: "‘승’을 차례인 사람이 아니라 상근이의 승리로 읽었습니다",
    opposite: "표를 모두 거꾸로 채웠습니다",
    otherEnding: "끝나는 규칙이 반대인 게임의 표를 채웠습니다",
    misereSwap: "마지막 돌이 이기는 게임의 표를 뒤집기만 했습니다",
    andForOr: "이기는 수가 하나면 되는데 모든 수가 이겨야 한다고 보았습니다",
    takeMost: "언제나 가장 많이 가져갔습니다",
    fewestMoves: "돌을 다 없애는 최소 횟수를 세었습니다",
    sumForXor: "각 부분의 값을 XOR하지 않고 더했습니다",
    outcomesForGrundy: "그런디 값 대신 승패만 적었습니다",
    leavesAWin: "상대가 이길 수 있는 상태를 넘겨주었습니다",
    missesWin: "이기는 수가 있는데 찾지 못했습니다",
    expectsAWin: "이기는 수가 없는데 있다고 답했습니다",
    longerPeriod: "주기의 배수를 답했습니다",
    periodFromMoves: "가장 큰 수에 1을 더한 것을 주기로 보았습니다",
    noPreperiod: "표가 처음부터 되풀이된다고 보았습니다",
    indexByRound: "상대의 손동작을 라운드 번호로 골랐습니다",
    tieEarlier: "비기면 순서가 앞인 사람이 이긴다고 보았습니다",
    tieStayer: "비기면 남아 있던 사람이 이긴다고 보았습니다",
    tieChallenger: "비기면 새로 나온 사람이 이긴다고 보았습니다",
    transposed: "상성표의 행과 열을 바꿔 읽었습니다",
    neverLoses: "지우가 일부러 질 수도 있다는 것을 놓쳤습니다",
    program: "프로그램에서 같은 실수를 했습니다:",
  },
);

export function beliefText(what: Misunderstanding): string {
  return typeof what === "string" ? beliefs()[what] : `${beliefs().program} ${mistakeWords()[what.program]}`;
}

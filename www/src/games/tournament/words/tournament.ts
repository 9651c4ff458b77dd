import { bilingual } from "../../../words/bilingual";
import { plural } from "../../../words/numbers";
import { 과와, 은는, 을를, 이가 } from "../../../words/particles";
import { jiwoo, jiwoos, people } from "../../../words/people";

/** One round: the players' names, and their gestures' names. */
interface Clash {
  winner: string;
  loser: string;
  winning: string;
  losing: string;
}

export const tournamentWords = bilingual(
  {
    get canWin(): string {
      return `${people().jiwoo} can win`;
    },
    get cannotWin(): string {
      return `${people().jiwoo} can't win`;
    },
    stage: "The stage",
    bench: "Bench",
    round: (number: number) => `Round ${number}`,
    rounds: "Rounds",
    noRounds: "None played yet.",
    tie: "tie",
    chant: ["Rock,", "paper,", "scissors!"],
    chosenPlan: "This is a plan that you chose.",
    dropChosen: "Show ours",
    watchChosen: "Press play to see the plan that you chose.",
    score: (wins: number, goal: number) => `${wins} of ${plural(goal, "win")}`,
    get herGestures(): string {
      return `${people().jiwoo}'s gestures`;
    },
    spent: (name: string) => `${name}, used`,

    opening: (goal: number) =>
      `The first to win ${plural(goal, "round")} is the champion. ${people().jiwoo} knows what the others will throw, but ${jiwoo("she")} may never repeat a gesture.`,
    get canShe(): string {
      return `Can ${jiwoo("she")} win?`;
    },
    get watchPlan(): string {
      return `Press play to see ${jiwoo("her")} win.`;
    },
    get watchAttempt(): string {
      return `Press play for ${jiwoos("her")} best attempt.`;
    },
    watchAttemptFound: "Press play for the best attempt we found.",
    get firstPair(): string {
      return `Round 1 is always ${people().jiwoo} against ${people().kyunghee}. ${people().minho} waits on the bench.`;
    },
    nextPair: (number: number, stayer: string, challenger: string) =>
      `Round ${number}: ${stayer} won and stays on. ${challenger} comes off the bench.`,
    beats: (c: Clash) =>
      `${c.winner} throws ${c.winning} and ${c.loser} throws ${c.losing}. ${c.winning} beats ${c.losing}.`,
    sameGesture: (c: Clash) =>
      `Both throw ${c.winning}. A tie goes to the later player in the order ${people().jiwoo}, ${people().kyunghee}, ${people().minho}, so ${c.winner} takes it.`,
    tiedGestures: (c: Clash) =>
      `${c.winning} ties with ${c.losing}. A tie goes to the later player in the order ${people().jiwoo}, ${people().kyunghee}, ${people().minho}, so ${c.winner} takes it.`,
    result: (c: Clash, wins: number, goal: number) =>
      `${c.winner} now has ${wins} of ${plural(goal, "win")}, and ${c.loser} goes to the bench.`,
    get onPurpose(): string {
      return `${jiwoo("She")} lost on purpose: ${jiwoo("she")} can't be the champion any other way.`;
    },
    sheWins: (goal: number, rounds: number) =>
      `${people().jiwoo} is the first to ${plural(goal, "win")}. ${jiwoo("She")} takes the tournament in ${plural(rounds, "round")}!`,
    sheLoses: (champion: string, goal: number, wins: number) =>
      `${champion} is the first to ${plural(goal, "win")} and takes the tournament. ${people().jiwoo} ends with ${plural(wins, "win")}.`,
    outOfGestures: (number: number, wins: number, goal: number) =>
      `${people().jiwoo} must play round ${number}, but ${jiwoo("she")} has no gesture left. ${jiwoo("She")} ends with ${wins} of ${plural(goal, "win")}.`,
  },
  {
    get canWin(): string {
      return `${people().jiwoo} 우승 가능`;
    },
    get cannotWin(): string {
      return `${people().jiwoo} 우승 불가`;
    },
    stage: "경기장",
    bench: "대기석",
    round: (number) => `${number}라운드`,
    rounds: "경기 기록",
    noRounds: "아직 치른 경기가 없습니다.",
    tie: "무승부",
    chant: ["가위,", "바위,", "보!"],
    chosenPlan: "직접 고른 계획입니다.",
    dropChosen: "원래 계획 보기",
    watchChosen: "재생을 눌러 직접 고른 계획을 보세요.",
    score: (wins, goal) => `${goal}승 중 ${wins}승`,
    get herGestures(): string {
      return `${people().jiwoo}의 손동작`;
    },
    spent: (name) => `${name}, 이미 냄`,

    opening: (goal) =>
      `이긴 사람이 남고, 먼저 ${goal}승을 하면 우승입니다. ${은는(people().jiwoo)} 상대가 낼 순서를 알지만 같은 손동작을 두 번 낼 수 없습니다.`,
    get canShe(): string {
      return `${은는(people().jiwoo)} 우승할 수 있을까요?`;
    },
    watchPlan: "재생을 눌러 우승 과정을 보세요.",
    watchAttempt: "재생을 눌러 최선의 시도를 보세요.",
    watchAttemptFound: "재생을 눌러 찾은 것 중 가장 나은 시도를 보세요.",
    get firstPair(): string {
      return `1라운드는 언제나 ${과와(people().jiwoo)} ${people().kyunghee}의 대결입니다. ${은는(people().minho)} 대기석에서 기다립니다.`;
    },
    nextPair: (number, stayer, challenger) =>
      `${number}라운드. 이긴 ${은는(stayer)} 남고, 쉬고 있던 ${이가(challenger)} 나옵니다.`,
    beats: (c) =>
      `${은는(c.winner)} ${을를(c.winning)}, ${은는(c.loser)} ${을를(c.losing)} 냈습니다. ${이가(c.winning)} ${을를(c.losing)} 이깁니다.`,
    sameGesture: (c) =>
      `둘 다 ${을를(c.winning)} 냈습니다. 비기면 ${people().jiwoo}, ${people().kyunghee}, ${people().minho} 순서에서 뒤에 있는 사람이 이기므로 ${c.winner}의 승리입니다.`,
    tiedGestures: (c) =>
      `${과와(c.winning)} ${은는(c.losing)} 비깁니다. 비기면 ${people().jiwoo}, ${people().kyunghee}, ${people().minho} 순서에서 뒤에 있는 사람이 이기므로 ${c.winner}의 승리입니다.`,
    result: (c, wins, goal) =>
      `${이가(c.winner)} ${wins}승째를 올렸습니다(우승은 ${goal}승). ${은는(c.loser)} 대기석으로 갑니다.`,
    onPurpose: "일부러 진 것입니다. 한 번도 지지 않고는 우승할 수 없습니다.",
    sheWins: (goal, rounds) =>
      `${이가(people().jiwoo)} 가장 먼저 ${goal}승을 했습니다. ${rounds}라운드 만에 우승입니다!`,
    sheLoses: (champion, goal, wins) =>
      `${이가(champion)} 먼저 ${goal}승을 해서 우승합니다. ${은는(people().jiwoo)} ${wins}승에 그칩니다.`,
    outOfGestures: (number, wins, goal) =>
      `${number}라운드에 나온 ${people().jiwoo}에게 남은 손동작이 없습니다. ${goal}승 중 ${wins}승에서 끝납니다.`,
  },
);

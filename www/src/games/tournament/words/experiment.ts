import type { Recipe } from "../../../platform/core";
import { bilingual } from "../../../words/bilingual";
import { grouped, plural } from "../../../words/numbers";
import { 은는, 이가 } from "../../../words/particles";
import { jiwoo, people } from "../../../words/people";

export const experimentWords = bilingual(
  {
    flips: (count: number, winnable: boolean) =>
      count === 0
        ? `No single flip ${winnable ? `stops ${people().jiwoo} from winning` : `lets ${people().jiwoo} win`}. Press matchups to change them, and watch the numbers.`
        : `${count === 1 ? "One flip" : `Any of ${grouped(count)} flips`}, marked ◆, would ${winnable ? `stop ${people().jiwoo} from winning` : `let ${people().jiwoo} win`}. Press a ◆ to try it.`,
    get whyNot(): string {
      return `Why can't ${jiwoo("she")} win?`;
    },
    findings: "Findings",
    get withSequences(): string {
      return `${people().jiwoo} against these sequences`;
    },
    get whoSheIs(): string {
      return `In a tournament on this table, ${people().jiwoo} knows what the two others will throw.`;
    },
    withinLimits: "✓ Within the original problem's limits",
    beyondLimits: "Beyond the original problem's limits",
    judgesLimits: "Up to 9 gestures, K up to 6, sequences of 20, and ties only on the diagonal",
    plans: "Plans",
    chance: "Chance with a random order",
    orders: (winning: string, all: string) => `${grouped(winning)} of ${plural(all, "order")}`,
    shortest: (rounds: number) => `Shortest plan: ${plural(rounds, "round")}`,
    shortestFound: (rounds: number) => `Shortest found: ${plural(rounds, "round")}`,
    sitsOut: (played: number, others: number) =>
      `${people().jiwoo} plays ${plural(played, "round")}, and sits out ${others}.`,
    plan: (number: number, rounds: number) => `Plan ${number}: ${plural(rounds, "round")}`,
    noMore: "That was the last plan",
    previous: "Previous plan",
    next: "Next plan",
    watch: "Watch this plan",
    eachK: "The answer for each K",
    answers: {
      get lose(): string {
        return `${jiwoo("she")} can't win`;
      },
      get win(): string {
        return `${jiwoo("she")} can win`;
      },
      undecided: "undecided",
    },
    generate: "Make a game or a puzzle",
    recipe: "Kind",
    recipes: {
      random: "Random",
      balanced: "Balanced",
      onePlan: "Puzzle: exactly one plan",
      get mustLose(): string {
        return `Puzzle: ${jiwoo("she")} must lose a round`;
      },
      oneFlip: "Puzzle: one flip from winnable",
    } satisfies Record<Recipe, string>,
    size: "Gestures",
    wins: "K",
    seed: "Seed",
    seedHint: "The same seed always makes the same game.",
    anotherSeed: "Another seed",
    openIt: "Open it",
  },
  {
    flips: (count, winnable) =>
      count === 0
        ? `상성 하나만 뒤집어서는 ${winnable ? `${people().jiwoo}의 우승을 막을` : `${이가(people().jiwoo)} 우승할`} 수 없습니다. 칸을 눌러 바꾸면서 수치를 살펴보세요.`
        : `◆ 표시된 ${count === 1 ? "쌍만 뒤집으면" : `${count}쌍 중 하나만 뒤집어도`} ${이가(people().jiwoo)} 우승${winnable ? "하지 못합니다" : "할 수 있습니다"}. 눌러서 확인해 보세요.`,
    whyNot: "왜 우승할 수 없을까?",
    findings: "분석",
    get withSequences(): string {
      return `지금 순서에서 ${people().jiwoo}의 가능성`;
    },
    get whoSheIs(): string {
      return `이 표로 토너먼트를 할 때, ${은는(people().jiwoo)} 다른 두 사람이 낼 순서를 압니다.`;
    },
    withinLimits: "✓ 원래 문제의 범위 안",
    beyondLimits: "원래 문제의 범위 밖",
    judgesLimits: "손동작 9개 이하, K는 6 이하, 순서는 20개씩, 같은 손동작끼리만 비김",
    plans: "우승 계획의 수",
    chance: "아무 순서로나 낼 때 우승 확률",
    orders: (winning, all) => `${grouped(all)}가지 중 ${grouped(winning)}가지`,
    shortest: (rounds) => `가장 짧은 계획: ${rounds}라운드`,
    shortestFound: (rounds) => `찾은 것 중 최단: ${rounds}라운드`,
    sitsOut: (played, others) => `${은는(people().jiwoo)} ${played}라운드에 나서고 ${others}라운드는 쉽니다.`,
    plan: (number, rounds) => `${number}번째 계획: ${rounds}라운드`,
    noMore: "계획은 이게 전부입니다",
    previous: "이전 계획",
    next: "다음 계획",
    watch: "이 계획 재생하기",
    eachK: "K에 따른 답",
    answers: { lose: "우승 불가", win: "우승 가능", undecided: "판정 못 함" },
    generate: "게임 · 퍼즐 만들기",
    recipe: "종류",
    recipes: {
      random: "무작위",
      balanced: "균형 잡힌 상성",
      onePlan: "퍼즐: 우승 계획이 딱 하나",
      mustLose: "퍼즐: 한 번은 져야 우승",
      oneFlip: "퍼즐: 하나만 뒤집으면 우승",
    },
    size: "손동작 수",
    wins: "K",
    seed: "시드",
    seedHint: "시드가 같으면 언제나 같은 게임이 나옵니다.",
    anotherSeed: "다른 시드",
    openIt: "열기",
  },
);

// What a task asks, on screen and on paper.

import type { MoveTo, Outcome, TaskKind } from "../../../platform/core";
import { bilingual } from "../../../words/bilingual";
import { grouped, plural } from "../../../words/numbers";
import { 과와, 은는, 을를, 이가 } from "../../../words/particles";
import { positionText } from "../../../words/rules";

type Labels = Record<Outcome, string>;

/** From how a link writes it. */
export const placeText = (position: string): string =>
  position.split("|").map(positionText).join("\u00a0|\u00a0");

/** In Korean, where a bare number before 칸 would be a count. */
export const cellName = (position: string): string =>
  `${placeText(position)}${/^\d+$/.test(position) ? "번" : ""} 칸`;

export const kindWords = bilingual<Record<TaskKind, string>>(
  {
    table: "Fill the table",
    move: "Name the winning move",
    period: "Find the period",
    play: "Beat the computer",
    trace: "Trace the rounds",
    plan: "Find Jiwoo's plan",
    program: "Write a program",
  },
  {
    table: "표 채우기",
    move: "이기는 수 찾기",
    period: "주기 찾기",
    play: "컴퓨터 이기기",
    trace: "라운드 따라가기",
    plan: "지우의 작전 찾기",
    program: "프로그램 짜기",
  },
);

export const taskWords = bilingual(
  {
    move: ({ take, to }: MoveTo) => (take ? `Take ${grouped(take)}` : `→\u00a0${placeText(to)}`),
    position: (position: string, isPile: boolean) =>
      isPile ? plural(position, "stone") : `position ${placeText(position)}`,

    fillOutcomes: ({ win, lose }: Labels) =>
      `Mark each cell ${win} if the player to move wins there, and ${lose} if they lose.`,
    fillValues: "Write each cell's Grundy value.",
    ofPiles: "A cell's number is how many stones are left.",
    someGiven: "The first cells are filled in for you.",
    cell: (position: string, value: string) => `Cell ${placeText(position)}: ${value}`,
    empty: "empty",
    erase: "Erase",
    reading: (position: string) =>
      `Sanggeun and Changyoung have reached ${position}, and it is Changyoung's turn. Who wins?`,

    whichMove: (position: string) => `It is your turn at ${position}. Which move wins?`,
    noMove: "No move wins",

    findPeriod:
      "From some pile on, the table of wins and losses repeats. Find the shortest period, and the smallest pile from which it holds (it may be 0).",
    period: "Period",
    preperiod: "Repeats from pile",
    rough: "A table for rough work (not marked)",

    beatIt: "The computer makes no mistake, but you can beat it. You may start again as often as you like.",
    you: "You",
    computer: "Computer",
    yourTurn: (position: string) => `Your turn at ${position}.`,
    won: "You won!",
    lost: "The computer won.",
    again: "Start again",

    tournamentRules: ([first, second, third]: string[], wins: number) =>
      `${first} and ${second} start. The winner stays on against whoever waited, and the first to ${plural(wins, "win")} is champion. In a tie, the winner is whoever comes later in this order: ${first}, ${second}, ${third}. ${second} and ${third} each throw the next of their own sequence. ${first} never repeats a gesture.`,
    matchups: "Matchups",
    matchupMarks: ["L", "–", "W"],
    matchupLegend: "W: the row beats the column. L: it loses. –: a tie.",
    sequences: "Sequences",
    trace: "Say what is thrown in each round, and who takes it, until it is over.",
    round: (number: number) => `Round ${number}`,
    throws: (player: string) => `${player} throws`,
    winner: "Winner",
    byYourRounds: "By your rounds:",
    champion: (player: string) => `${player} is champion.`,
    outOfGestures: (player: string) => `${player} has no gesture left.`,
    findPlan: (player: string) =>
      `Choose ${player}'s throws so as to become champion, or say that it can't be done.`,
    facing: (opponent: string, gesture: string, player: string) =>
      `${opponent} throws ${gesture}. What does ${player} throw?`,
    impossible: "It can't be done",
    takeBack: "Take back",

    writeProgram: "Write it in Python. It must pass every test.",
    test: "Test it",
  },
  {
    move: ({ take, to }) => (take ? `${grouped(take)}개 가져가기` : `→\u00a0${placeText(to)}`),
    position: (position, isPile) => (isPile ? `돌 ${grouped(position)}개` : `상태 ${placeText(position)}`),

    fillOutcomes: ({ win, lose }) =>
      `차례인 사람이 이기는 칸에는 ${을를(win)}, 지는 칸에는 ${을를(lose)} 적으세요.`,
    fillValues: "각 칸의 그런디 값을 적으세요.",
    ofPiles: "칸의 수는 남은 돌의 개수입니다.",
    someGiven: "앞쪽 칸은 미리 채워 두었습니다.",
    cell: (position, value) => `${cellName(position)}: ${value}`,
    empty: "빈 칸",
    erase: "지우기",
    reading: (position) =>
      `상근이와 창영이가 게임을 하다가 ${position}에서 창영이 차례가 되었습니다. 누가 이길까요?`,

    whichMove: (position) => `${position}에서 내 차례입니다. 어떤 수를 두어야 이길까요?`,
    noMove: "이기는 수가 없다",

    findPeriod:
      "승패 표는 어느 칸부터인가 되풀이됩니다. 가장 짧은 주기와, 되풀이가 처음 시작되는 칸을 구하세요(0일 수도 있습니다).",
    period: "주기",
    preperiod: "시작하는 칸",
    rough: "연습용 표 (채점하지 않음)",

    beatIt: "컴퓨터는 실수하지 않지만, 이길 방법이 있습니다. 몇 번이든 다시 해도 됩니다.",
    you: "나",
    computer: "컴퓨터",
    yourTurn: (position) => `${position}에서 내 차례입니다.`,
    won: "이겼습니다!",
    lost: "컴퓨터가 이겼습니다.",
    again: "다시 하기",

    tournamentRules: ([first = "", second = "", third = ""], wins) =>
      `${과와(first)} ${이가(second)} 먼저 겨루고, 이긴 사람이 남아 기다리던 사람과 겨룹니다. 먼저 ${wins}승을 하면 우승입니다. 비기면 ${first}, ${second}, ${third} 순서에서 뒤에 있는 사람이 이깁니다. ${과와(second)} ${은는(third)} 각자 자기 순서의 다음 것을 내고, ${은는(first)} 같은 손동작을 두 번 내지 않습니다.`,
    matchups: "상성표",
    matchupMarks: ["패", "–", "승"],
    matchupLegend: "승: 행이 열을 이김, 패: 행이 짐, –: 비김",
    sequences: "내는 순서",
    trace: "끝날 때까지 라운드마다 무엇을 내고 누가 이기는지 답하세요.",
    round: (number) => `${number}라운드`,
    throws: (player) => `${이가(player)} 내는 것`,
    winner: "승자",
    byYourRounds: "내가 적은 대로라면",
    champion: (player) => `${이가(player)} 우승합니다.`,
    outOfGestures: (player) => `${은는(player)} 더 낼 손동작이 없습니다.`,
    findPlan: (player) => `${이가(player)} 우승하도록 낼 손동작을 고르세요. 방법이 없다면 없다고 답하세요.`,
    facing: (opponent, gesture, player) =>
      `${이가(opponent)} ${을를(gesture)} 냅니다. ${은는(player)} 무엇을 낼까요?`,
    impossible: "방법이 없다",
    takeBack: "무르기",

    writeProgram: "파이썬으로 짜세요. 모든 테스트를 통과해야 합니다.",
    test: "테스트하기",
  },
);

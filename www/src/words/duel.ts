// What Play and Predict say in any game of two players.

import { bilingual } from "./bilingual";
import { grouped, plural } from "./numbers";

/** 상근 → 상근이, as a teacher calls a pupil. */
export const called = (name: string): string => `${name}이`;

export const duelWords = bilingual(
  {
    players: "Players",
    playerChoices: {
      computer: "You against the computer",
      people: "Two people",
      perfect: "Watch perfect play",
    },
    first: "Who starts",
    starts: (name: string) => `${name} starts`,
    hideTable: "Hide the table",
    showTable: "Show the table",
    turns: "The moves so far",
    earlier: (moves: number) => `${plural(moves, "earlier move")} not listed`,
    isUp: "to move",
    won: "wins!",
    wins: (name: string) => `${name} wins`,
    youAre: "You play as Sanggeun.",
    noSlip: "The loser never had a winning move.",

    keys: "Or use the arrow keys, Space to pick, and Enter to check.",
    check: "Check",
    claims: { win: (label: string) => `${label}: wins`, lose: (label: string) => `${label}: loses` },
    tryAnother: "Try another move.",
    concede: "I give up",
    next: "Next cell",
  },
  {
    players: "대결 상대",
    playerChoices: { computer: "컴퓨터와 대결", people: "두 사람이 대결", perfect: "완벽한 대결 보기" },
    first: "먼저 하는 사람",
    starts: (name) => `${name} 먼저`,
    hideTable: "표 가리기",
    showTable: "표 보이기",
    turns: "지금까지 둔 수",
    earlier: (moves) => `앞의 ${grouped(moves)}수는 생략`,
    isUp: "차례",
    won: "승리!",
    wins: (name) => `${name} 승리`,
    youAre: "여러분이 상근입니다.",
    noSlip: "진 쪽에는 처음부터 이기는 수가 없었습니다.",

    keys: "방향키로 움직이고, Space로 고르고, Enter로 확인해도 됩니다.",
    check: "확인",
    claims: { win: (label) => `${label}: 이긴다`, lose: (label) => `${label}: 진다` },
    tryAnother: "다른 수도 둬 보세요.",
    concede: "포기",
    next: "다음 칸",
  },
);

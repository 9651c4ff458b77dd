import type { Look, Outcome, StoneDraft } from "../../../platform/core";
import { bilingual } from "../../../words/bilingual";
import { label } from "../../../words/cells";
import { type Count, grouped, listed, plural } from "../../../words/numbers";

/** `dp[5] = SK`. */
export const dp = (cell: Count, outcome: Outcome): string =>
  `dp[${grouped(cell)}]\u00a0=\u00a0${label(outcome)}`;

/** A longer set is named instead of spelt out. */
const LONGEST_SPELT = 28;

export const movesInWords = bilingual(
  (moves: string): string =>
    ({ squares: "a square number", primes: "a prime number", fibonacci: "a Fibonacci number" })[moves] ??
    (moves.startsWith("powers:")
      ? `a power of ${moves.slice(7)}`
      : moves.length > LONGEST_SPELT
        ? "an allowed number"
        : listed(moves.replaceAll("-", " to ").split(","), "or")),
  (moves) =>
    ({ squares: "제곱수만큼", primes: "소수만큼", fibonacci: "피보나치 수만큼" })[moves] ??
    (moves.startsWith("powers:")
      ? `${moves.slice(7)}의 거듭제곱만큼`
      : moves.length > LONGEST_SPELT
        ? "정해진 개수만큼"
        : `${moves.replaceAll("-", "~").replaceAll(",", ", ")}개씩`),
);

export const stoneWords = bilingual(
  {
    title: "Stone game",
    door: "Stone game: watch the table fill",
    modes: {
      watch: "Watch",
      play: "Play",
      predict: "Predict",
      recursion: "Recursion",
      pattern: "Pattern",
      compare: "Compare",
      piles: "Piles",
      code: "My code",
      debug: "Debug",
    },
    fillTable: "Mark each pile SK if the player to move wins, and CY if they lose.",
    rules: (moves: string, ending: string) =>
      `Two players take turns. Each takes ${moves.length > LONGEST_SPELT ? `one of {${moves}}` : movesInWords()(moves)} from the pile. ${ending}.`,
    tableCsv: "The table (CSV)",
    stones: "Stones",
    moves: "Moves",
    lastStone: "Last stone",
    endings: { wins: "wins", loses: "loses" },
    allowTaking: (take: number) => `Allow taking ${take}`,
    summary: ({ pile, moves, misere }: StoneDraft) =>
      `${plural(pile, "stone")} · ${moves}${misere ? " · last stone loses" : ""}`,
    presets: "Presets",
    sets: {
      squares: "Squares: 1, 4, 9…",
      primes: "Primes: 2, 3, 5…",
      fibonacci: "Fibonacci: 1, 2, 3, 5…",
      "powers:2": "Powers of 2: 1, 2, 4…",
    },
    problem: (name: string, moves: string, misere: boolean) =>
      `${name}: take ${movesInWords()(moves)}${misere ? ", last stone loses" : ""}`,
    lossesUpTo: (pile: string) => `Piles from 1 to ${grouped(pile)} that Changyoung wins:`,
    stopCounting: "Hide this count",
    pile: (stones: number) => plural(stones, "stone"),
    table: "Who wins from each number of stones",
    overview: "The whole table at a glance",
    someCells: (first: number, last: number) => `Cells ${grouped(first)} to ${grouped(last)}`,

    ending: (misere: boolean, canTakeOne: boolean): string =>
      canTakeOne
        ? `Whoever takes the last stone ${misere ? "loses" : "wins"}`
        : `Whoever can't move ${misere ? "wins" : "loses"}`,
    opening: (pile: string, moves: string, ending: string) =>
      `Sanggeun (SK) and Changyoung (CY) take turns removing ${movesInWords()(moves)} from a pile of ${grouped(pile)}. ${ending}.`,
    whoWins: "Sanggeun starts. Who wins?",
    seeWhy: "Press play to fill the table.",
    ask: (cell: number) =>
      `You are at ${plural(cell, "stone")}. The arrows show where each of your moves leads.`,
    workOut: "Work it out",
    look: {
      win: (cell: number, { take, leaves }: Look) =>
        `If you take ${grouped(take)} from ${grouped(cell)}, your opponent is left with ${grouped(leaves)}. ${dp(leaves, "win")}, so they would win. That move fails.`,
      lose: (cell: number, { take, leaves }: Look) =>
        `If you take ${grouped(take)} from ${grouped(cell)}, your opponent is left with ${grouped(leaves)}. ${dp(leaves, "lose")}, so they would lose. That move wins!`,
    },
    empty: {
      lose: () =>
        `With 0 stones left, your opponent has just taken the last one and won. So ${dp(0, "lose")}.`,
      win: () =>
        `With 0 stones left, your opponent has just taken the last one and lost. So ${dp(0, "win")}.`,
    },
    stuck: {
      lose: (cell: number) =>
        `With ${plural(cell, "stone")} you can't move, so you lose. We write ${dp(cell, "lose")}.`,
      win: (cell: number) =>
        `With ${plural(cell, "stone")} you can't move, so you win. We write ${dp(cell, "win")}.`,
    },
    winsBy: (cell: number, { take, leaves }: Look) =>
      `Taking ${grouped(take)} leaves your opponent with ${grouped(leaves)}, where they lose. One winning move is enough, so ${dp(cell, "win")}.`,
    losesAll: (cell: number, legal: number) =>
      `${legal === 1 ? "Your only move leads" : legal === 2 ? "Both of your moves lead" : `All ${grouped(legal)} of your moves lead`} to a cell where your opponent wins, so ${dp(cell, "lose")}.`,
    firstWins: (pile: number, take: number | undefined) =>
      `${dp(pile, "win")}, so whoever moves first wins. That is Sanggeun${take ? `, who starts by taking ${grouped(take)}` : ""}.`,
    secondWins: (pile: number) =>
      `${dp(pile, "lose")}, so whoever moves first loses. Sanggeun moves first, so Changyoung wins.`,
    beyondTable: (lastCell: number, pile: string, outcome: Outcome) =>
      `The table ends at ${grouped(lastCell)}, but we can prove that it repeats, which gives ${dp(pile, outcome)}.`,
  },
  {
    title: "돌 게임",
    door: "돌 게임: 승패 표 채우기",
    modes: {
      watch: "보기",
      play: "직접 하기",
      predict: "맞히기",
      recursion: "재귀",
      pattern: "규칙 찾기",
      compare: "비교",
      piles: "여러 더미",
      code: "내 코드",
      debug: "버그 찾기",
    },
    fillTable: "차례인 사람이 이기는 칸은 SK, 지는 칸은 CY로 채우세요.",
    rules: (moves, ending) =>
      `두 사람이 번갈아 돌을 ${moves.length > LONGEST_SPELT ? `{${moves}} 중 하나만큼` : movesInWords()(moves)} 가져갑니다. ${ending}.`,
    tableCsv: "승패 표 (CSV)",
    stones: "돌",
    moves: "가져가는 개수",
    lastStone: "마지막 돌을 가져가면",
    endings: { wins: "승리", loses: "패배" },
    allowTaking: (take) => `${take}개 가져가기 허용`,
    summary: ({ pile, moves, misere }) =>
      `돌 ${grouped(pile)}개 · ${moves}${misere ? " · 마지막 돌 패배" : ""}`,
    presets: "예제",
    sets: {
      squares: "제곱수: 1, 4, 9…",
      primes: "소수: 2, 3, 5…",
      fibonacci: "피보나치 수: 1, 2, 3, 5…",
      "powers:2": "2의 거듭제곱: 1, 2, 4…",
    },
    problem: (name, moves, misere) => `${name}: ${movesInWords()(moves)}${misere ? ", 마지막 돌 패배" : ""}`,
    lossesUpTo: (pile) => `돌 1~${grouped(pile)}개 중 창영이가 이기는 경우의 수:`,
    stopCounting: "경우의 수 숨기기",
    pile: (stones) => `돌 ${grouped(stones)}개`,
    table: "돌의 개수별 승패 표",
    overview: "표 전체 한눈에 보기",
    someCells: (first, last) => `${grouped(first)}번부터 ${grouped(last)}번 칸`,

    ending: (misere, canTakeOne) =>
      `${canTakeOne ? "마지막 돌을 가져가면" : "더 가져갈 수 없는 사람이"} ${misere === canTakeOne ? "집니다" : "이깁니다"}`,
    opening: (pile, moves, ending) =>
      `돌 ${grouped(pile)}개를 상근(SK)과 창영(CY)이 번갈아 ${movesInWords()(moves)} 가져갑니다. ${ending}.`,
    whoWins: "상근이가 먼저 합니다. 누가 이길까요?",
    seeWhy: "재생을 눌러 표를 채워 보세요.",
    ask: (cell) => `지금 돌은 ${grouped(cell)}개입니다. 화살표는 한 번에 갈 수 있는 칸을 가리킵니다.`,
    workOut: "따져 보기",
    look: {
      win: (cell, { take, leaves }) =>
        `${grouped(cell)}개에서 ${grouped(take)}개를 가져가면 ${grouped(leaves)}개가 남습니다. ${dp(leaves, "win")}이므로 차례를 넘겨받은 상대가 이깁니다. 이 수는 안 되겠네요.`,
      lose: (cell, { take, leaves }) =>
        `${grouped(cell)}개에서 ${grouped(take)}개를 가져가면 ${grouped(leaves)}개가 남습니다. ${dp(leaves, "lose")}이므로 차례를 넘겨받은 상대가 집니다. 이기는 수입니다!`,
    },
    empty: {
      lose: () =>
        `돌이 0개면 가져갈 것이 없습니다. 상대가 마지막 돌을 가져가서 이긴 것이므로 ${dp(0, "lose")}입니다.`,
      win: () =>
        `돌이 0개면 가져갈 것이 없습니다. 상대가 마지막 돌을 가져가서 진 것이므로 ${dp(0, "win")}입니다.`,
    },
    stuck: {
      lose: (cell) =>
        `${grouped(cell)}개에서는 가져갈 방법이 없습니다. 가져갈 수 없는 사람이 지므로 ${dp(cell, "lose")}입니다.`,
      win: (cell) =>
        `${grouped(cell)}개에서는 가져갈 방법이 없습니다. 가져갈 수 없는 사람이 이기므로 ${dp(cell, "win")}입니다.`,
    },
    winsBy: (cell, { take, leaves }) =>
      `${grouped(take)}개를 가져가면 상대는 지는 칸인 ${grouped(leaves)}에서 시작합니다. 이기는 수는 하나만 있으면 되므로 ${dp(cell, "win")}입니다.`,
    losesAll: (cell, legal) =>
      `${legal === 1 ? "하나뿐인 수가" : `${grouped(legal)}가지 수가 모두`} 상대가 이기는 칸으로 이어지므로 ${dp(cell, "lose")}입니다.`,
    firstWins: (pile, take) =>
      `${dp(pile, "win")}이므로 먼저 하는 사람이 이깁니다. 상근이가${take ? ` ${grouped(take)}개를 가져가서` : ""} 이깁니다.`,
    secondWins: (pile) =>
      `${dp(pile, "lose")}이므로 먼저 하는 사람이 집니다. 상근이가 먼저 하므로 창영이가 이깁니다.`,
    beyondTable: (lastCell, pile, outcome) =>
      `표는 ${grouped(lastCell)}에서 끝나지만 반복된다는 것이 증명되므로 ${dp(pile, outcome)}입니다.`,
  },
);

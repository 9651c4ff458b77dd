import { bilingual } from "./bilingual";
import { plural } from "./numbers";
import { movesInWords } from "./stones";

export const homeworkWords = bilingual(
  {
    practice: "Practice",
    practiceLink: "Practice: opens as a task, with the answer hidden",
    leavePractice: "Leave the practice",
    noSecrets: "The answer is only hidden: a static page can't keep secrets.",
    findPlan: (wins: number) => `Get Jiwoo to ${plural(wins, "win")} first, or say that it can't be done.`,
    impossible: "It can't be done",
    itIsPossible: "Not so: there is a way. Keep trying.",
    itIsImpossible: "Right: whatever she throws, she can't win.",

    students: "Students",
    print: "Print",
    sides: { sheets: "Worksheet", key: "Answer key" },
    parts: { table: "Fill the table", trace: "Trace a tournament", puzzle: "Puzzle" },
    variant: (student: number, seed: string) => `Sheet ${student} (seed ${seed})`,
    name: "Name:",
    fillTable: (moves: string, ending: string) =>
      `Two players take ${movesInWords()(moves)} in turn. ${ending}. Mark each pile SK if the player to move wins, and CY if they lose.`,
    rules:
      "Jiwoo and Kyunghee start; the winner stays on, and the first to 3 wins is champion. A tie goes to the later of Jiwoo, Kyunghee, Minho. Kyunghee and Minho each throw the next of their own sequence. Jiwoo never repeats a gesture.",
    cells: "2: the row beats the column. 1: a tie. 0: the row loses.",
    trace: (plan: string) =>
      `Jiwoo throws ${plan}, in that order. Fill in the rounds until someone is champion.`,
    round: "Round",
    players: "Who, what",
    winner: "Winner",
    puzzle: "Exactly one order of throws makes Jiwoo champion. Find it.",
    herPlan: "Jiwoo throws:",
  },
  {
    practice: "연습 문제",
    practiceLink: "연습 문제: 답을 가린 채 문제로 열립니다",
    leavePractice: "연습 끝내기",
    noSecrets: "답은 가려져 있을 뿐입니다. 서버가 없는 페이지는 비밀을 지킬 수 없습니다.",
    findPlan: (wins) => `지우가 가장 먼저 ${wins}승을 하게 해 보세요. 불가능하다면 그렇다고 답하세요.`,
    impossible: "불가능합니다",
    itIsPossible: "아닙니다. 방법이 있으니 더 해 보세요.",
    itIsImpossible: "맞습니다. 무엇을 내도 우승할 수 없습니다.",

    students: "학생 수",
    print: "인쇄",
    sides: { sheets: "학습지", key: "정답지" },
    parts: { table: "표 채우기", trace: "토너먼트 따라가기", puzzle: "퍼즐" },
    variant: (student, seed) => `${student}번 (시드 ${seed})`,
    name: "이름:",
    fillTable: (moves, ending) =>
      `두 사람이 번갈아 돌을 ${movesInWords()(moves)} 가져갑니다. ${ending}. 차례인 사람이 이기는 칸은 SK, 지는 칸은 CY로 채우세요.`,
    rules:
      "지우와 경희가 먼저 겨루고, 이긴 사람이 남습니다. 먼저 3승을 하면 우승입니다. 비기면 지우, 경희, 민호 순서에서 뒤에 있는 사람이 이깁니다. 경희와 민호는 각자 자기 순서의 다음 것을 내고, 지우는 같은 손동작을 두 번 내지 않습니다.",
    cells: "2: 행이 열을 이김, 1: 비김, 0: 행이 짐",
    trace: (plan) => `지우는 ${plan} 순서로 냅니다. 우승자가 나올 때까지 표를 채우세요.`,
    round: "라운드",
    players: "누가, 무엇을",
    winner: "승자",
    puzzle: "지우가 우승하는 순서는 딱 하나입니다. 찾아보세요.",
    herPlan: "지우가 낼 순서:",
  },
);

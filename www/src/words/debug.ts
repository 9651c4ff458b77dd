import type { Mistake } from "../platform/core";
import { bilingual } from "./bilingual";
import { grouped, plural } from "./numbers";
import { 으로, 을를, 이가 } from "./particles";

export const mistakeWords = bilingual<Record<Mistake, string>>(
  {
    "tie-earlier": "A tie goes to the earlier player",
    "tie-challenger": "A tie goes to whoever came on",
    "tie-stayer": "A tie goes to whoever stayed on",
    "index-by-round": "The round number picks the opponent's gesture",
    "fixed-rotation": "The pairs take turns, whoever wins",
    "opponent-never-wins": "Play goes on after an opponent has K",
    "last-gesture-ignored": "A win with her last gesture doesn't count",
    "must-use-all": "She must use every gesture",
    "never-loses": "Only winning gestures are tried",
    "reuses-gestures": "She may repeat a gesture",
    transposed: "Rows and columns are swapped",
    "fewest-moves": "Just count the fewest moves: odd wins",
    "take-most": "Both always take the most",
    "misere-swap": "If the last stone loses, just swap the answer",
    "no-preperiod": "The period starts at 0",
    "32-bit": "N fits in 32 bits",
    "linear-table": "The table is filled all the way to N",
    "other-ending": "The game has the other ending",
    "negative-index": "A move larger than the pile is tried, so the index is negative",
    "and-for-or": "Every move must win, when one is enough: and in place of or",
    "wrong-base-case": "One of the first cells is set wrongly",
    "one-cell-short": "The table or its loop is one cell short",
    "short-for-small-n": "For a small N, the table is too short for its first cells",
    "deep-recursion": "The recursion goes deeper than the language allows",
    "extra-output": "A prompt or a debugging line is printed with the answer",
    "constant-answer": "The answer is the same for every input",
    "opposite-answer": "Every answer is the opposite of the right one",
    "sum-parity": "Just add up the stones: odd wins",
    "pile-parity": "Just count the piles: odd wins",
    "only-pairs": "The second player wins only if the piles pair up",
    "xor-not-reset": "The XOR is not set back to 0 for the next game",
    "searches-nim": "The game is searched, where only the XOR of the piles is quick enough",
    "one-loses": "N = 1 is taken for a loss",
    "distinct-primes": "A prime that divides N several times is counted once",
    "factor-parity": "Just count the prime factors: odd wins",
    "last-factor-dropped": "The prime that is left after the loop is not counted",
    "root-missed": "The loop stops just before the square root",
    "past-the-root": "Divisors are tried all the way to N, when the square root is enough",
    "both-even": "Both boxes must be even, when one is enough",
    "one-box": "Only one of the boxes is looked at",
    "outcomes-for-grundy": "Only win or lose is kept, where a game that splits needs Grundy values",
    "sum-for-xor": "Grundy values are added, in place of XOR",
    "wrong-split": "The two sides of a line don't add up to N − 2 vertices",
    "no-memo": "The same positions are solved again and again",
  },
  {
    "tie-earlier": "비기면 앞 순서가 이긴다",
    "tie-challenger": "비기면 새로 나온 쪽이 이긴다",
    "tie-stayer": "비기면 남아 있던 쪽이 이긴다",
    "index-by-round": "라운드 번호로 상대의 손동작을 고른다",
    "fixed-rotation": "승패와 상관없이 돌아가며 겨룬다",
    "opponent-never-wins": "상대가 K승을 해도 계속한다",
    "last-gesture-ignored": "마지막 손동작으로 이기면 무효다",
    "must-use-all": "손동작을 전부 써야 한다",
    "never-loses": "이기는 손동작만 시도한다",
    "reuses-gestures": "같은 손동작을 또 낼 수 있다",
    transposed: "행과 열을 바꿔 읽는다",
    "fewest-moves": "최소 횟수의 홀짝으로 정한다",
    "take-most": "두 사람이 늘 가장 많이 가져간다",
    "misere-swap": "마지막 돌 패배면 답만 뒤집는다",
    "no-preperiod": "주기가 0부터 시작한다",
    "32-bit": "N이 32비트에 들어간다",
    "linear-table": "표를 N까지 다 채운다",
    "other-ending": "마지막 돌의 승패를 반대로 안다",
    "negative-index": "남은 돌보다 많이 가져가는 경우도 따져서 인덱스가 음수가 된다",
    "and-for-or": "이기는 수가 하나만 있으면 되는데 or 대신 and를 쓴다",
    "wrong-base-case": "처음에 직접 채우는 칸의 값이 틀렸다",
    "one-cell-short": "표나 반복문이 한 칸 모자란다",
    "short-for-small-n": "N이 작으면 처음 칸들을 채울 자리가 표에 없다",
    "deep-recursion": "재귀가 허용된 깊이보다 깊어진다",
    "extra-output": "답 말고도 안내 문구나 디버깅용 줄을 출력한다",
    "constant-answer": "입력이 달라져도 늘 같은 답을 낸다",
    "opposite-answer": "모든 답을 정답과 반대로 낸다",
    "sum-parity": "돌을 모두 더한 수의 홀짝으로 정한다",
    "pile-parity": "더미 수의 홀짝으로 정한다",
    "only-pairs": "더미가 둘씩 짝을 이룰 때만 나중 사람이 이긴다",
    "xor-not-reset": "다음 게임으로 넘어갈 때 XOR 값을 0으로 되돌리지 않는다",
    "searches-nim": "더미의 XOR만 구하면 되는데 게임을 전부 탐색한다",
    "one-loses": "N = 1이면 진다고 본다",
    "distinct-primes": "여러 번 곱해진 소인수를 한 번만 센다",
    "factor-parity": "소인수 개수의 홀짝으로 정한다",
    "last-factor-dropped": "반복문이 끝나고 남은 소인수를 세지 않는다",
    "root-missed": "반복문이 제곱근 바로 앞에서 멈춘다",
    "past-the-root": "제곱근까지만 보면 되는데 N까지 다 나눠 본다",
    "both-even": "한 박스만 짝수여도 되는데 둘 다 짝수여야 이긴다고 본다",
    "one-box": "한쪽 박스만 따진다",
    "outcomes-for-grundy": "둘로 나뉘는 게임인데 그런디 수 대신 승패만 기록한다",
    "sum-for-xor": "그런디 수를 XOR하지 않고 더한다",
    "wrong-split": "선분 양쪽의 꼭짓점을 더하면 N − 2개가 아니다",
    "no-memo": "같은 상태를 기억해 두지 않고 되풀이해서 계산한다",
  },
);

export const debugWords = bilingual(
  {
    tool: "Tool",
    tools: { code: "My code", mistakes: "Common mistakes", pack: "Test pack", array: "My DP array" },
    rightRow: "Right",
    wrongRow: "Wrong",
    yourRow: "Yours",
    wrong: "With the mistake",
    rightAnswer: "The right answer",
    wrongAnswer: "With the mistake",
    smallest: "Show a small game where it matters",
    opening: (mistake: string) =>
      `Suppose that a program assumes: “${mistake}”. Press play to run it beside the right rules.`,
    sameRound: (round: number) => `Round ${round} goes the same way with or without the mistake.`,
    sameCell: (cell: number) => `Both tables agree on cell ${cell}.`,
    neverParts: "The mistake makes no difference in this game. Try the smallest one in which it does.",
    beats: (winner: string, loser: string, isTie: boolean) =>
      isTie ? `${winner} takes the tie with ${loser}` : `${winner} beats ${loser}`,
    partAt: (round: number, right = "it is never played", wrong = "it is never played") =>
      `They first differ in round ${round}. By the right rules ${right}, but with the mistake ${wrong}.`,
    partAtEnd: "The rounds are the same, but the mistake doesn't count her win.",
    answers: (right: number, wrong: number) => `So it answers ${wrong}, not ${right}.`,
    sameAnswer: "By luck, the answer is the same.",
    firstWrong: (cell: number) => `The first wrong cell is ${cell}.`,
    bySize: {
      "32-bit": (pile: string) =>
        `A 32-bit integer ends at 2,147,483,647, and reads ${grouped(pile)} as ${BigInt.asIntN(32, BigInt(pile))}. The table is right, but a larger N needs 64 bits.`,
      "linear-table": (pile: string) =>
        `The table is right, but it takes ${grouped(pile)} cells, and a judge allows about 100,000,000 steps. Past that, use the period.`,
    },

    problem: "Problem",
    input: (number: number, pile: string | undefined) => (pile ? `N = ${grouped(pile)}` : `Case ${number}`),
    output: "Your output",
    outputs: (count: number) => `${count} answers in a row`,
    outputFor: (input: string) => `Your output for ${input}`,
    noOutput: "crash? timeout?",
    zip: "All tests (.zip)",
    runThese: (count: number, given: number) =>
      `Run your program on each of these ${count} inputs, and enter its outputs (${given} so far).`,
    passed: (count: number) => `All ${count} outputs are right. That is no proof that the program is.`,
    failed: (input: string, expected: string, actual: string) =>
      `${input} should give ${expected}, not ${actual}.`,
    enterTheRest: "Enter the other outputs too, and we will try to name the mistake.",
    matches: (mistakes: string[]) =>
      mistakes.length > 0
        ? `Your outputs fit a known mistake: “${mistakes.join("”, or “")}”.`
        : "Your outputs fit no known mistake.",
    replay: "Replay the failing input",

    pasteArray:
      "Set the rules above, and paste your array: 0/1, true/false, SK/CY or W/L, from index 0 or 1.",
    tryExample: "Try an example",
    ask: {
      firstPile: (_?: string): string =>
        "How many stones is your first value for? The verdict depends on it.",
      meaning: (example?: string) => `Who wins where your array holds ${example}? The verdict depends on it.`,
    },
    stones: (stones: number) => plural(stones, "stone"),
    winners: ["SK, who moves first", "CY, who moves second"],
    reading: (from: number, example: string | undefined, inverted: boolean) =>
      `Suppose that it starts at ${plural(from, "stone")}${example ? `, and ${example} means ${inverted ? "CY" : "SK"}` : ""}.`,
    otherIndex: "Other index",
    otherPolarity: "Swap win and lose",
    allRight: "Every cell is right.",
  },
  {
    tool: "도구",
    tools: { code: "내 코드", mistakes: "흔한 실수", pack: "테스트 묶음", array: "내 DP 배열" },
    rightRow: "정답",
    wrongRow: "실수",
    yourRow: "내 답",
    wrong: "실수한 경우",
    rightAnswer: "올바른 규칙의 답",
    wrongAnswer: "실수했을 때의 답",
    smallest: "가장 작은 반례 보기",
    opening: (mistake) =>
      `“${mistake}”라고 잘못 생각했다고 합시다. 재생을 눌러 올바른 규칙과 나란히 비교해 보세요.`,
    sameRound: (round) => `${round}라운드는 양쪽이 같습니다.`,
    sameCell: (cell) => `${cell}번 칸은 양쪽이 같습니다.`,
    neverParts: "이 입력에서는 실수가 드러나지 않습니다. 가장 작은 반례를 열어 보세요.",
    beats: (winner, loser, isTie) =>
      `${isTie ? "비겼으므로 순서에 따라 " : ""}${이가(winner)} ${을를(loser)} 이깁니다`,
    partAt: (round, right = "이 경기가 없습니다", wrong = "이 경기가 없습니다") =>
      `${round}라운드에서 갈라집니다. 올바른 규칙으로는 ${right}. 실수하면 ${wrong}.`,
    partAtEnd: "경기는 똑같은데, 실수한 쪽은 지우의 우승을 인정하지 않습니다.",
    answers: (right, wrong) => `그래서 ${right} 대신 ${을를(wrong)} 출력합니다.`,
    sameAnswer: "운 좋게 답은 같습니다.",
    firstWrong: (cell) => `처음 틀린 곳은 ${cell}번 칸입니다.`,
    bySize: {
      "32-bit": (pile) =>
        `32비트 정수는 2,147,483,647까지라서 ${을를(grouped(pile))} ${으로(String(BigInt.asIntN(32, BigInt(pile))))} 읽습니다. 표는 맞지만, 더 큰 N에는 64비트가 필요합니다.`,
      "linear-table": (pile) =>
        `표는 맞지만 ${grouped(pile)}칸이 필요합니다. 채점기가 허용하는 계산은 약 1억 번이므로, 그보다 크면 주기를 써야 합니다.`,
    },

    problem: "문제",
    input: (number, pile) => (pile ? `N = ${grouped(pile)}` : `${number}번째 입력`),
    output: "내 출력",
    outputs: (count) => `답 ${count}개를 한 줄에`,
    outputFor: (input) => `${input}의 출력`,
    noOutput: "crash? timeout?",
    zip: "테스트 전체 (.zip)",
    runThese: (count, given) => `입력 ${count}개를 차례로 실행하고 출력을 적어 주세요. (지금 ${given}개)`,
    passed: (count) => `출력 ${count}개가 모두 맞습니다. 프로그램이 옳다는 증명은 아닙니다.`,
    failed: (input, expected, actual) => `${input}의 답은 ${expected}인데 ${을를(actual)} 출력했습니다.`,
    enterTheRest: "나머지 출력도 적으면 어떤 실수인지 찾아봅니다.",
    matches: (mistakes) =>
      mistakes.length > 0
        ? `흔한 실수와 일치합니다: “${mistakes.join("”, 또는 “")}”.`
        : "알려진 실수와는 일치하지 않습니다.",
    replay: "틀린 입력 재생하기",

    pasteArray:
      "위에서 규칙을 맞춘 뒤 배열을 붙여 넣으세요. 0/1, true/false, SK/CY, W/L 모두 되고, 0번이나 1번부터 시작하면 됩니다.",
    tryExample: "예시로 해 보기",
    ask: {
      firstPile: () => "첫 번째 값은 돌이 몇 개일 때의 값인가요? 그에 따라 판정이 달라집니다.",
      meaning: (example) => `배열의 값이 ${example}일 때 누가 이기나요? 그에 따라 판정이 달라집니다.`,
    },
    stones: (stones) => `돌 ${stones}개`,
    winners: ["먼저 하는 SK", "나중에 하는 CY"],
    reading: (from, example, inverted) =>
      `돌 ${from}개부터${example ? `, ${을를(example)} ${inverted ? "CY" : "SK"}로` : ""} 읽었습니다.`,
    otherIndex: "시작 번호 바꾸기",
    otherPolarity: "승패 바꿔 읽기",
    allRight: "모든 칸이 맞습니다.",
  },
);

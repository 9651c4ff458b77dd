import type { Example, RunEnding } from "../platform/core";
import { bilingual } from "./bilingual";
import { grouped, plural } from "./numbers";
import { 을를, 이가 } from "./particles";

type Line = number | undefined;

export const codeWords = bilingual(
  {
    editor: "Your Python program",
    problem: "Problem",
    program: "Program",
    programs: {
      own: "My program",
      starter: "Starter",
      table: "Example: table",
      memo: "Example: memo",
      recursion: "Example: recursion",
      period: "Example: period",
      permutations: "Example: permutations",
      backtracking: "Example: backtracking",
      patterns: "Example: patterns",
      shortcut: "Example: shortcut",
    } satisfies Record<Example | "own", string>,
    input: "Input",
    output: "Output",
    notPython: "Not in Python?",

    pasteHere: "Paste your Python program over this one, or finish it. Then press Check.",
    pressCheck: "Press Check to run this program on inputs like the judge's. It runs on your own device.",
    check: "Check",
    starting: "Python is starting…",
    checking: "Running your program…",
    getPython: (megabytes: number) => `Download Python (${megabytes} MB)`,
    download: {
      offered: (megabytes: number) =>
        `This page has no Python inside. It can download it, ${megabytes} MB, from cdn.jsdelivr.net. Your program is sent nowhere.`,
      fetching: (megabytes: number) => `Downloading Python (${megabytes} MB)…`,
      failed: (_: number): string =>
        "Python didn't arrive, or arrived changed. Try again, or ask for winlose-python.html: it has Python inside, and needs no network.",
    },
    recording: "Recording…",
    replay: "Watch it go wrong",
    openGame: "Open this game",

    verdict: "Verdict",
    endings: {
      finished: "Wrong answer",
      crashed: "Error",
      timedOut: "Out of time",
      flooded: "Too much output",
      outOfMemory: "Out of memory",
      unsupported: "Not checked",
    } satisfies Record<RunEnding, string>,
    allPassed: (untested: number): string =>
      untested > 0 ? "Right, as far as we could run it" : "Every answer is right",
    expected: "Right answer",
    actual: "Your output",
    nothing: "(nothing)",
    fits: "Likely mistake:",
    fitsToo: "Or perhaps:",

    passed: (cases: number, untested: number) =>
      `Your program is right on ${plural(cases, "input")}. ${untested > 0 ? `Python in a browser could not run it on ${untested} more, which is no fault of yours.` : "A judge may have others, and a shorter time limit."}`,
    untestable:
      "Python in a browser can't run this program, which is no fault of yours. Try the test pack instead.",
    where: (pile: string | undefined) => (pile ? `For N = ${grouped(pile)}` : "On this input"),
    wrong: (where: string, actual: string, expected: string) =>
      `${where} your program prints ${actual}, but the answer is ${expected}.`,
    differs: (where: string) => `${where} your program's output is not the answer.`,
    silent: (where: string) => `${where} your program prints nothing.`,
    extraOutput:
      "The answer is right, but your program prints something else too. A judge compares all of the output.",
    wrongLetter: (pile: number) => `Your output first goes wrong at the letter for ${plural(pile, "stone")}.`,
    wrongGame: (game: number) => `Your output first goes wrong at game ${grouped(game)} of this input.`,
    unreadable: (line: Line) =>
      `Python can't read ${line ? `line ${line}` : "this program"}, so nothing was run.`,
    crashed: (where: string, line: Line, error = "an error") =>
      `${where} your program stops with ${error}${line ? ` on line ${line}` : ""}.`,
    neverEnds: (where: string, seconds: number, line: Line) =>
      `${where} it was still running after ${seconds} seconds${line ? `, on line ${line}` : ""}. A loop may never end, or the same work is done over and over.`,
    tooSlow: (seconds: number) =>
      `It took over ${seconds} seconds on a large input. Python is several times slower in a browser, so a judge may still accept it.`,
    flooded: (line: Line) =>
      `Your program printed over 2 MB and was stopped${line ? ` on line ${line}` : ""}. A loop that prints may never end.`,
    outOfMemory: (where: string, line: Line) =>
      `${where} your program asks for more memory than a judge has${line ? `, on line ${line}` : ""}.`,
  },
  {
    editor: "내 파이썬 프로그램",
    problem: "문제",
    program: "프로그램",
    programs: {
      own: "내 코드",
      starter: "시작 코드",
      table: "예제: 표",
      memo: "예제: 메모",
      recursion: "예제: 재귀",
      period: "예제: 주기",
      permutations: "예제: 순열",
      backtracking: "예제: 백트래킹",
      patterns: "예제: 승패 패턴",
      shortcut: "예제: 공식",
    },
    input: "입력",
    output: "출력",
    notPython: "파이썬이 아닌가요?",

    pasteHere: "여기에 내 파이썬 코드를 붙여 넣거나 이 코드를 완성한 뒤, 채점을 누르세요.",
    pressCheck: "채점을 누르면 채점기와 비슷한 입력으로 실행해 봅니다. 코드는 이 기기에서만 실행됩니다.",
    check: "채점",
    starting: "파이썬을 켜는 중입니다…",
    checking: "프로그램을 실행하는 중입니다…",
    getPython: (megabytes) => `파이썬 내려받기 (${megabytes} MB)`,
    download: {
      offered: (megabytes) =>
        `이 페이지에는 파이썬이 들어 있지 않습니다. cdn.jsdelivr.net에서 ${megabytes} MB를 내려받을 수 있습니다. 내 코드는 어디에도 보내지 않습니다.`,
      fetching: (megabytes) => `파이썬을 내려받는 중입니다 (${megabytes} MB)…`,
      failed: () =>
        "파이썬을 받지 못했거나 받은 파일이 원본과 다릅니다. 다시 해 보세요. 파이썬이 들어 있는 winlose-python.html은 인터넷 없이도 됩니다.",
    },
    recording: "기록하는 중…",
    replay: "틀리는 과정 보기",
    openGame: "이 게임 열기",

    verdict: "채점 결과",
    endings: {
      finished: "틀렸습니다",
      crashed: "오류",
      timedOut: "시간 초과",
      flooded: "출력 초과",
      outOfMemory: "메모리 초과",
      unsupported: "채점하지 못했습니다",
    },
    allPassed: (untested) => (untested > 0 ? "실행할 수 있었던 입력은 모두 맞았습니다" : "모두 맞았습니다"),
    expected: "정답",
    actual: "내 출력",
    nothing: "(없음)",
    fits: "의심되는 실수:",
    fitsToo: "또는:",

    passed: (cases, untested) =>
      `입력 ${cases}개에서 답이 맞았습니다. ${untested > 0 ? `나머지 ${untested}개는 브라우저의 한계로 실행하지 못했습니다. 코드의 잘못은 아닙니다.` : "실제 채점기는 입력이 다르고 시간 제한이 더 짧을 수 있습니다."}`,
    untestable:
      "브라우저의 파이썬으로는 이 프로그램을 실행할 수 없습니다. 코드의 잘못은 아니니 테스트 묶음을 써 보세요.",
    where: (pile) => (pile ? `N = ${grouped(pile)}일 때` : "이 입력에서"),
    wrong: (where, actual, expected) => `${where} 정답은 ${expected}인데 ${을를(actual)} 출력합니다.`,
    differs: (where) => `${where} 출력이 정답과 다릅니다.`,
    silent: (where) => `${where} 아무것도 출력하지 않습니다.`,
    extraOutput: "답은 맞지만 다른 것도 함께 출력합니다. 채점기는 출력 전체를 비교합니다.",
    wrongLetter: (pile) => `돌이 ${grouped(pile)}개일 때의 글자에서 처음 틀립니다.`,
    wrongGame: (game) => `이 입력의 ${grouped(game)}번째 게임에서 처음 틀립니다.`,
    unreadable: (line) => `${line ? `${line}번 줄에` : "코드에"} 문법 오류가 있어서 실행하지 못했습니다.`,
    crashed: (where, line, error = "오류") =>
      `${where} ${line ? `${line}번 줄에서 ` : ""}${이가(error)} 나서 멈춥니다.`,
    neverEnds: (where, seconds, line) =>
      `${where} ${seconds}초가 지나도 ${line ? `${line}번 줄에서 ` : ""}실행 중이었습니다. 끝나지 않는 반복문이 있거나 같은 계산을 되풀이하는지 살펴보세요.`,
    tooSlow: (seconds) =>
      `큰 입력에서 ${seconds}초를 넘겼습니다. 브라우저의 파이썬은 몇 배 느리므로 실제 채점기에서는 통과할 수도 있습니다.`,
    flooded: (line) =>
      `출력이 2 MB를 넘어서 ${line ? `${line}번 줄에서 ` : ""}멈췄습니다. 출력하는 반복문이 끝나는지 살펴보세요.`,
    outOfMemory: (where, line) =>
      `${where} ${line ? `${line}번 줄에서 ` : ""}채점기가 주는 것보다 많은 메모리를 씁니다.`,
  },
);

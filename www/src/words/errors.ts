import type { Doubt, ErrorKind, Place, Subject } from "../platform/core";
import type { PageError } from "../platform/errors";
import { bilingual } from "./bilingual";
import { type Cases, word } from "./cases";
import { matchupWords } from "./matchups";
import { grouped, plural } from "./numbers";
import { 과와, 으로, 은는, 을를, 이가 } from "./particles";
import { people } from "./people";
import { ruleProblems } from "./rules";

const subjects = bilingual<Record<Subject, string>>(
  {
    pile: "The number of stones",
    piles: "The number of piles",
    games: "The number of games",
    startingNumber: "The starting number",
    vertices: "The number of vertices",
    move: "A move",
    moves: "The number of moves",
    base: "The base of the powers",
    gestures: "The number of gestures",
    wins: "K",
    matchup: "A matchup",
    gesture: "A gesture",
    sequence: "The length of a sequence",
    name: "The length of a name",
    link: "The length of a link",
    step: "The step",
    text: "The length of the text",
    program: "The program's length in bytes",
    seed: "The seed",
    cells: "The number of cells",
    rowWidth: "The row width",
    students: "The number of students",
    position: "A position's number",
    parts: "The number of parts",
    positions: "The number of positions in a task",
    turns: "The number of turns in a task",
    scenes: "The number of scenes",
    tasks: "The number of tasks",
    choices: "The number of choices",
    points: "The number of points",
    lesson: "The lesson's length in bytes",
    handIns: "The number of hand-ins",
    answer: "The answer",
  },
  {
    positions: "문제에 나오는 상태의 수",
    turns: "문제에 나오는 차례의 수",
    scenes: "장면의 수",
    tasks: "문제의 수",
    choices: "보기의 수",
    points: "배점",
    lesson: "수업의 바이트 수",
    handIns: "답안의 수",
    answer: "답",
    pile: "돌의 개수",
    piles: "더미의 수",
    games: "게임의 수",
    startingNumber: "처음 수",
    vertices: "꼭짓점의 수",
    move: "가져가는 개수",
    moves: "가져가는 방법의 수",
    base: "거듭제곱의 밑",
    gestures: "손동작의 수",
    wins: "K",
    matchup: "상성 값",
    gesture: "손동작",
    sequence: "순서의 길이",
    name: "이름의 글자 수",
    link: "링크의 길이",
    step: "단계",
    text: "글의 길이",
    program: "프로그램의 크기(바이트)",
    seed: "시드",
    cells: "칸의 수",
    rowWidth: "한 줄의 칸 수",
    students: "학생 수",
    position: "상태를 이루는 수",
    parts: "판의 수",
  },
);

const matchup = (cell: number, row: string, column: string): string | undefined =>
  matchupWords()[cell]?.(`“${row}”`, `“${column}”`);
const megabytes = (bytes: number): string => `${bytes / 1e6} MB`;
/** A, B, …, Z, AA, as in a spreadsheet. */
const letters = (column: number): string =>
  column < 1 ? "" : letters(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26));

/** As a spreadsheet shows one: 4-Jun, or with Korean's month and day. */
const DATE = /^\d+-[a-z]{3}$|^\d+\uc6d4 ?\d+\uc77c$/i;

const doubts = bilingual<Cases<Doubt>>(
  {
    cells: () => "These cells could mean two things. Check what each symbol means.",
    winners: () =>
      "The chart's words suggest that the columns are the attackers, or that it counts losses. Check who wins.",
    order: (p) => `We took the column “${p.column}” to be the row “${p.row}”.`,
    column: (p) => `The column “${p.title}” has no row, so we left it out.`,
    line: (p) => `We didn't understand the line “${p.title}”, and left it out.`,
    names: (p) =>
      `“${p.first}” and “${p.second}” are read as two gestures. If one is a typo, go back and correct it.`,
    phrase: (p) => `“${p.name}” is read as a gesture. Is it one?`,
    pair: (p) =>
      `“${p.first}” and “${p.second}” don't add up as the other pairs do. If one of their two cells is a typo, go back and correct it.`,
  },
  {
    cells: () => "칸의 뜻을 두 가지로 읽을 수 있습니다. 기호마다 뜻이 맞는지 확인해 주세요.",
    winners: () =>
      "표에 적힌 말을 보니 열이 공격하는 쪽이거나 패배율 표 같습니다. 누가 이기는지 확인해 주세요.",
    order: (p) => `“${p.column}” 열을 “${p.row}” 행과 같은 손동작으로 보았습니다.`,
    column: (p) => `“${p.title}” 열은 짝이 되는 행이 없어서 뺐습니다.`,
    line: (p) => `“${p.title}” 줄은 읽을 수 없어서 뺐습니다.`,
    names: (p) =>
      `${과와(`“${p.first}”`)} ${을를(`“${p.second}”`)} 서로 다른 손동작으로 읽었습니다. 오타라면 뒤로 가서 고쳐 주세요.`,
    phrase: (p) => `${을를(`“${p.name}”`)} 손동작으로 읽었습니다. 맞나요?`,
    pair: (p) =>
      `“${p.first}” 대 “${p.second}”의 두 칸은 합이 다른 쌍과 다릅니다. 오타라면 뒤로 가서 고쳐 주세요.`,
  },
);

const sentences = bilingual<Cases<ErrorKind>>(
  {
    missing: (p) => `${subjects()[p.subject]} is missing.`,
    notANumber: (p) => `${subjects()[p.subject]} must be a whole number, not “${p.found}”.`,
    fraction: (p) => `${subjects()[p.subject]} must be a whole number, not the fraction ${p.found}.`,
    outOfRange: (p) =>
      `${subjects()[p.subject]} must be from ${p.least} to ${grouped(p.most)}, not ${grouped(p.found)}.`,
    leftover: (p) => `“${p.found}” is left over after the end of the input.`,
    noMoves: () => "There must be at least one move, as in 1,3,4.",
    unknownMoves: (p) =>
      `“${p.found}” is not a move. Give numbers as in 1-5,8, or squares, primes, fibonacci or powers:4.`,
    backwardRange: (p) => `The range ${p.found} runs backwards.`,
    pileNeedsPeriod: (p) =>
      `We can't prove that the table repeats for these moves, so a pile can hold at most ${grouped(p.limit)} stones.`,
    endlessMoves: () => "No period can be proved: the proof needs a largest move, and this set has none.",
    misereSum: () =>
      "Several piles can't be solved this way when the last stone loses: under that rule, the piles' Grundy values don't decide who wins.",
    illegalMove: (p) => `Taking ${grouped(p.take)} from ${grouped(p.pile)} is not a legal move.`,
    oneLine: (p) =>
      `The input is one line of ${p.found} numbers. That takes ${p.needed}, or else a line for each row and sequence.`,
    rowMissing: (p) => `Row ${p.row} of the matrix is missing.`,
    rowLength: (p) => `Row ${p.row} of the matrix has ${plural(p.found, "cell")}, and needs ${p.needed}.`,
    diagonal: (p) => `“${p.gesture}” must tie with itself.`,
    contradiction: (p) =>
      `${matchup(p.forward, p.first, p.second)}, but ${matchup(p.backward, p.second, p.first)}.`,
    sequenceMissing: (p) => `${people()[p.player]}'s sequence is missing.`,
    sequenceShort: (p) =>
      `${people()[p.player]}'s sequence has ${plural(p.found, "gesture")}, and K = ${p.wins} needs ${p.needed}.`,
    unknownGesture: (p) => `“${p.found}” is not a gesture. Give a name, or a number from 1 to ${p.gestures}.`,
    tooManyToCount: (p) => `Plans are counted for up to ${p.limit} gestures.`,
    noPuzzle: () =>
      "No such puzzle was found with this many gestures and this K. Try a K of a little over half the gestures.",
    nameEmpty: () => "A gesture needs a name.",
    nameTwice: (p) => `Two gestures are named “${p.name}”.`,
    nameOrPosition: (p) =>
      `${p.position} is no gesture's name, so ${p.either} could be a name or a position. Use only names, or rename the gestures.`,
    playerTwice: (p) => `Two players are named “${p.name}”.`,
    unknownCell: (p) =>
      `We don't know what “${p.found}” means.${DATE.test(p.found) ? " If a spreadsheet made a date of a score such as 6-4, format its cells as text and type them again." : ""}`,
    mixedCells: (p) => `“${p.found}” doesn't fit the other cells.`,
    unsure: (p) => word(doubts(), p.doubt),
    notADecimal: (p) => (p.found ? `“${p.found}” is not a number.` : "Type a number."),
    numberTooLarge: (p) =>
      `A chart's numbers must be from −${grouped(p.limit)} to ${grouped(p.limit)}, not ${p.found}.`,
    pastTotal: (p) =>
      `Each pair of this chart adds up to ${p.total}, so a cell must be from 0 to ${p.total}, not ${p.found}.`,
    rateScale: (p) =>
      `This chart's rates are out of 100. Do you mean ${p.meant}%? If you mean ${p.found}%, type it with the % sign.`,
    scoresDiffer: (p) =>
      `“${p.first}” against “${p.second}” is ${p.forward}, but “${p.second}” against “${p.first}” is ${p.backward}.`,
    columnMissing: (p) => `There is a row for “${p.row}”, but no column.`,
    noSuchLine: (p) => `There is no row or column “${p.found}”.`,
    emptyPair: (p) => `“${p.first}” against “${p.second}” is empty, and so is its mirror.`,
    namedRowMissing: (p) => `There is a column for “${p.row}”, but no row.`,
    rowTwice: (p) => `There are two rows for “${p.row}”.`,
    unknownRow: (p) => `The row “${p.found}” is not a gesture of the top row, K, Kyunghee or Minho.`,
    severalInputs: (p) => `This text holds ${p.count} inputs.`,
    severalGames: (p) => `This file holds ${p.count} tournaments.`,
    noTournament: () => "This holds no tournament.",
    unrecognised: () => "This is not the judge's input, a matchup chart, or a winlose file or link.",
    fileTooLarge: (p) => `A file may be at most ${megabytes(p.limit)}.`,
    workbookTooLarge: (p) => `A workbook may unpack to at most ${megabytes(p.limit)}.`,
    damagedFile: (p) => `This file is damaged (${p.detail}).`,
    unknownValue: (p) => `“${p.found}” is not a value of this array. Give 0/1, true/false, SK/CY or W/L.`,
    emptyFile: () => "This file is empty.",
    noGames: () => "This winlose file holds no games.",
    unreadableWorkbook: () =>
      "This is not a workbook, or it is damaged or has a password. Save it again as .xlsx or CSV.",
    tableRowMissing: (p) =>
      `The row for ${plural(p.stones, "stone")} is missing. The table must count up from 0.`,
    tableDiffers: (p) => `The row for ${plural(p.stones, "stone")} is not what the table's moves give.`,
    tooManyErrors: (p) => `There are more errors than these ${p.limit}.`,
    rules: (p) => word(ruleProblems(), p.problem),
    inPractice: () =>
      "This is a practice task, so its game can't be changed. Press ✕ on the task to leave it.",
    inAssignment: () => "Nothing can be pasted or dropped here. A program goes in its task's editor.",
    noSuchTask: () => "This game has no such task.",
    noVariants: () =>
      "These bounds give no two variants that are alike in difficulty and have different answers. Widen them, or give everyone the same task.",
    noTasks: () => "This lesson has no tasks.",
    noLesson: () => "That is not a lesson's file or link.",
    noAssignment: () =>
      "That is a hand-in, but its assignment is not in this browser. Open the lesson's file or link under My lessons, and then add the hand-ins.",
    noName: () => "Write your name or your number.",
    notStored: () => "It was not saved: this browser's storage is blocked or full. Export it instead.",
    damagedLink: () => "This link is damaged. It may have been cut short when it was copied.",
    newer: (p) =>
      `This comes from a newer winlose (format ${p.found}). This copy reads up to format ${p.known}.`,
  },
  {
    missing: (p) => `${이가(subjects()[p.subject])} 빠졌습니다.`,
    notANumber: (p) =>
      `${은는(subjects()[p.subject])} 정수여야 합니다. ${은는(`“${p.found}”`)} 읽을 수 없습니다.`,
    fraction: (p) => `${은는(subjects()[p.subject])} 정수여야 합니다. ${은는(p.found)} 정수가 아닙니다.`,
    outOfRange: (p) =>
      `${은는(subjects()[p.subject])} ${p.least} 이상 ${grouped(p.most)} 이하여야 합니다. (입력: ${grouped(p.found)})`,
    leftover: (p) => `입력이 끝난 뒤에 ${이가(`“${p.found}”`)} 더 있습니다.`,
    noMoves: () => "가져가는 개수를 하나 이상 적어 주세요. 예: 1,3,4",
    unknownMoves: (p) =>
      `${은는(`“${p.found}”`)} 읽을 수 없습니다. 1-5,8처럼 수를 적거나 제곱수, 소수, 피보나치, powers:4 중 하나를 적어 주세요.`,
    backwardRange: (p) => `범위 ${p.found}의 앞뒤가 바뀌었습니다.`,
    pileNeedsPeriod: (p) =>
      `이 규칙은 증명된 주기가 없어서 돌을 ${grouped(p.limit)}개까지만 계산할 수 있습니다.`,
    endlessMoves: () => "주기를 증명하려면 가장 큰 수가 있어야 하는데, 이 규칙에는 없습니다.",
    misereSum: () =>
      "마지막 돌을 가져가면 지는 규칙에서는 여러 더미를 이 방법으로 풀 수 없습니다. 더미별 그런디 수만으로는 전체 승패가 정해지지 않기 때문입니다.",
    illegalMove: (p) => `${grouped(p.pile)}개에서 ${grouped(p.take)}개를 가져갈 수는 없습니다.`,
    oneLine: (p) =>
      `한 줄에 수가 ${p.found}개 있습니다. 한 줄로 적으려면 ${p.needed}개여야 하고, 아니면 행과 순서마다 줄을 바꿔야 합니다.`,
    rowMissing: (p) => `상성표에 ${p.row} 행이 없습니다.`,
    rowLength: (p) => `상성표의 ${p.row} 행이 ${p.found}칸입니다. ${p.needed}칸이어야 합니다.`,
    diagonal: (p) => `“${p.gesture}”끼리는 비겨야 합니다.`,
    contradiction: (p) =>
      `앞뒤가 맞지 않습니다. ${matchup(p.forward, p.first, p.second)}. 그런데 ${matchup(p.backward, p.second, p.first)}.`,
    sequenceMissing: (p) => `${people()[p.player]}의 순서가 없습니다.`,
    sequenceShort: (p) =>
      `${people()[p.player]}의 순서가 ${p.found}개뿐입니다. K = ${p.wins}일 때는 ${p.needed}개가 필요합니다.`,
    unknownGesture: (p) =>
      `${은는(`“${p.found}”`)} 없는 손동작입니다. 이름이나 1부터 ${p.gestures}까지의 번호를 적어 주세요.`,
    tooManyToCount: (p) => `우승 계획의 수는 손동작 ${p.limit}개까지만 셉니다.`,
    noPuzzle: () =>
      "이 손동작 수와 K로는 그런 퍼즐을 찾지 못했습니다. K를 손동작 수의 절반보다 조금 크게 해 보세요.",
    nameEmpty: () => "손동작의 이름을 적어 주세요.",
    nameTwice: (p) => `이름이 “${p.name}”인 손동작이 둘입니다.`,
    nameOrPosition: (p) =>
      `이름이 ${p.position}인 손동작은 없어서, ${이가(p.either)} 이름인지 번호인지 알 수 없습니다. 이름으로만 적거나 손동작 이름을 바꿔 주세요.`,
    playerTwice: (p) => `이름이 “${p.name}”인 선수가 둘입니다.`,
    unknownCell: (p) =>
      `“${p.found}”의 뜻을 알 수 없습니다.${DATE.test(p.found) ? " 스프레드시트가 6-4 같은 점수를 날짜로 바꿨다면 셀 서식을 텍스트로 하고 다시 입력하세요." : ""}`,
    mixedCells: (p) => `${은는(`“${p.found}”`)} 다른 칸과 맞지 않습니다.`,
    unsure: (p) => word(doubts(), p.doubt),
    notADecimal: (p) => (p.found ? `${은는(`“${p.found}”`)} 수가 아닙니다.` : "수를 적어 주세요."),
    numberTooLarge: (p) =>
      `표의 수는 −${grouped(p.limit)} 이상 ${grouped(p.limit)} 이하여야 합니다. (입력: ${p.found})`,
    pastTotal: (p) =>
      `이 표는 마주 보는 두 칸의 합이 ${p.total}이므로 0 이상 ${p.total} 이하여야 합니다. (입력: ${p.found})`,
    rateScale: (p) =>
      `이 표의 승률은 100이 기준입니다. ${p.meant}%를 뜻하셨나요? ${p.found}%가 맞다면 %를 붙여 적어 주세요.`,
    scoresDiffer: (p) =>
      `앞뒤가 맞지 않습니다. “${p.first}” 대 “${p.second}”: ${p.forward}, “${p.second}” 대 “${p.first}”: ${p.backward}`,
    columnMissing: (p) => `“${p.row}” 행은 있는데 열이 없습니다.`,
    noSuchLine: (p) => `“${p.found}” 행이나 열은 없습니다.`,
    emptyPair: (p) => `${과와(`“${p.first}”`)} “${p.second}”의 상성이 양쪽 다 비어 있습니다.`,
    namedRowMissing: (p) => `“${p.row}” 열은 있는데 행이 없습니다.`,
    rowTwice: (p) => `“${p.row}” 행이 두 개입니다.`,
    unknownRow: (p) => `“${p.found}” 행은 맨 윗줄의 손동작도, 승수·경희·민호도 아닙니다.`,
    severalInputs: (p) => `입력이 ${p.count}개 들어 있습니다.`,
    severalGames: (p) => `토너먼트가 ${p.count}개 들어 있습니다.`,
    noTournament: () => "토너먼트가 들어 있지 않습니다.",
    unrecognised: () => "채점 입력도, 상성표도, winlose 파일이나 링크도 아닙니다.",
    fileTooLarge: (p) => `파일은 ${megabytes(p.limit)}까지만 읽습니다.`,
    workbookTooLarge: (p) => `엑셀 파일은 압축을 푼 크기로 ${megabytes(p.limit)}까지만 읽습니다.`,
    damagedFile: (p) => `파일이 손상되었습니다. (${p.detail})`,
    unknownValue: (p) =>
      `${은는(`“${p.found}”`)} 읽을 수 없습니다. 0/1, true/false, SK/CY, W/L 중 한 가지로 적어 주세요.`,
    emptyFile: () => "파일이 비어 있습니다.",
    noGames: () => "이 winlose 파일에는 게임이 들어 있지 않습니다.",
    unreadableWorkbook: () =>
      "스프레드시트 파일이 아니거나, 손상되었거나, 암호가 걸려 있습니다. .xlsx나 CSV로 다시 저장해 주세요.",
    tableRowMissing: (p) =>
      `돌 ${grouped(p.stones)}개의 행이 없습니다. 표는 0개부터 차례로 적혀 있어야 합니다.`,
    tableDiffers: (p) => `돌 ${grouped(p.stones)}개의 행이 이 표의 규칙과 맞지 않습니다.`,
    tooManyErrors: (p) => `이 ${p.limit}개 말고도 잘못된 곳이 더 있습니다.`,
    rules: (p) => word(ruleProblems(), p.problem),
    inPractice: () => "연습 문제를 푸는 동안에는 게임을 바꿀 수 없습니다. 문제의 ✕를 누르면 연습이 끝납니다.",
    inAssignment: () => "여기에는 붙여 넣을 수 없습니다. 프로그램은 그 문제의 편집기에 넣으세요.",
    noSuchTask: () => "이 게임으로는 그런 문제를 낼 수 없습니다.",
    noVariants: () =>
      "이 범위에서는 난이도가 비슷하고 답이 다른 변형을 둘 이상 만들 수 없습니다. 범위를 넓히거나 모두에게 같은 문제를 주세요.",
    noTasks: () => "이 수업에는 문제가 없습니다.",
    noLesson: () => "수업 파일이나 링크가 아닙니다.",
    noAssignment: () =>
      "제출 코드인데, 그 과제가 이 브라우저에 없습니다. ‘내 수업’에서 수업 파일이나 링크를 연 뒤에 답안을 넣으세요.",
    noName: () => "이름이나 번호를 적어 주세요.",
    notStored: () =>
      "저장하지 못했습니다. 브라우저 저장 공간이 막혔거나 가득 찼습니다. 파일로 내보내 주세요.",
    damagedLink: () => "링크가 손상되었습니다. 복사하다가 잘렸을 수 있습니다.",
    newer: (p) =>
      `더 새로운 winlose에서 만든 것입니다(형식 ${p.found}). 이 파일은 형식 ${p.known}까지 읽습니다.`,
  },
);

const places = bilingual<Cases<Place>>(
  {
    line: (p) => `Line ${p.line}`,
    letters: (p) => `Line ${p.line}`,
    word: (p) => `Line ${p.line}, entry ${p.entry}`,
    cell: (p) => `Cell ${letters(p.column)}${p.line}`,
    name: (p) => `Gesture ${p.gesture}`,
    matchup: (p) => `Row ${p.row}, column ${p.column}`,
    entry: (p) => `Entry ${p.entry} of ${people()[p.player]}'s sequence`,
    scene: (p) => `Scene ${p.scene}`,
    task: (p) => `Task ${p.task}`,
  },
  {
    line: (p) => `${p.line}번째 줄`,
    letters: (p) => `${p.line}번째 줄`,
    word: (p) => `${p.line}번째 줄 ${p.entry}번째 값`,
    cell: (p) => `${letters(p.column)}${p.line} 칸`,
    name: (p) => `${p.gesture}번 손동작`,
    matchup: (p) => `${p.row}행 ${p.column}열`,
    entry: (p) => `${people()[p.player]}의 순서 ${p.entry}번째`,
    scene: (p) => `${p.scene}번 장면`,
    task: (p) => `${p.task}번 문제`,
  },
);

export const errorWords = bilingual(
  {
    more: (count: number) => ` There ${count === 1 ? "is" : "are"} ${grouped(count)} more like it.`,
    undecided: "Undecided: the work was stopped before it had an answer.",
    sheet: (name: string) => `Sheet “${name}”`,
    crashed: "The calculation stopped unexpectedly. Your work is safe.",
    noPython:
      "Python could not start in this browser, which may be too old or short of memory. That is no fault of your program.",
    noPeriod: (searched: number) =>
      `No period was proved in the first ${grouped(searched)} positions, and we don't guess one.`,
  },
  {
    more: (count) => ` 같은 문제가 ${grouped(count)}곳 더 있습니다.`,
    undecided: "답을 구하기 전에 계산을 멈춰서 판정하지 못했습니다.",
    sheet: (name) => `“${name}” 시트`,
    crashed: "계산이 갑자기 멈췄습니다. 작업한 내용은 그대로 있습니다.",
    noPython:
      "이 브라우저에서 파이썬을 시작하지 못했습니다. 브라우저가 오래되었거나 메모리가 모자랄 수 있습니다. 프로그램의 잘못은 아닙니다.",
    noPeriod: (searched) =>
      `처음 ${grouped(searched)}칸 안에서는 주기를 증명하지 못했습니다. 주기를 짐작하지는 않습니다.`,
  },
);

/** A sentence for each thing that is wrong. */
export function explain(error: PageError): string[] {
  const say = errorWords();
  if (error.kind === "noPeriod") return [say.noPeriod(error.searched)];
  if (error.kind !== "badInput") return [say[error.kind]];
  return error.errors.map(
    ({ sheet, place, kind: cause, more }) =>
      (sheet ? `${say.sheet(sheet)}: ` : "") +
      (place ? `${word(places(), place)}: ` : "") +
      word(sentences(), cause) +
      (more > 0 ? say.more(more) : ""),
  );
}

/** What the core does about an error when it is asked to repair. Empty where it can do nothing. */
const repairs = bilingual<Partial<Cases<ErrorKind>>>(
  {
    sequenceShort: () => "Repeat it until it is long enough",
    sequenceMissing: () => "Supply that sequence",
    unknownGesture: (p) => (p.nearest ? `Read “${p.found}” as “${p.nearest}”` : ""),
    contradiction: () => "Trust the cells above the diagonal",
    diagonal: () => "Let each gesture tie with itself",
    nameTwice: () => "Number the second name",
    emptyPair: () => "Make empty pairs ties",
    namedRowMissing: () => "Fill the row from its column",
    unknownRow: () => "Skip that row",
    severalInputs: () => "Open the first",
    rateScale: (p) => `Use ${p.meant}%`,
  },
  {
    sequenceShort: () => "필요한 만큼 반복해서 채우기",
    sequenceMissing: () => "빠진 순서 채우기",
    unknownGesture: (p) => (p.nearest ? `${을를(`“${p.found}”`)} ${으로(`“${p.nearest}”`)} 읽기` : ""),
    contradiction: () => "대각선 위쪽 칸을 따르기",
    diagonal: () => "같은 손동작끼리는 비기게 하기",
    nameTwice: () => "겹친 이름에 번호 붙이기",
    emptyPair: () => "빈 칸은 무승부로 하기",
    namedRowMissing: () => "열을 보고 행 채우기",
    unknownRow: () => "그 행 건너뛰기",
    severalInputs: () => "첫 번째 입력 열기",
    rateScale: (p) => `${p.meant}%로 하기`,
  },
);

/** The repairs that would mend everything, if every error has one. */
export function repairsFor(error: PageError): string | undefined {
  if (error.kind !== "badInput") return undefined;
  const listed = error.errors.map(({ kind: cause }) => cause).filter(({ kind }) => kind !== "tooManyErrors");
  const each = listed.map((cause) =>
    cause.kind in repairs() ? word(repairs() as Cases<ErrorKind>, cause) : "",
  );
  return each.includes("") ? undefined : [...new Set(each)].join(" · ");
}

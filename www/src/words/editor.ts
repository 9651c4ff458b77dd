import type { Preset, Replaced } from "../core";
import { bilingual } from "./bilingual";
import { plural } from "./numbers";
import { 과와, 으로, 을를, 이가 } from "./particles";

export const editorWords = bilingual(
  {
    summary: (gestures: number, wins: number) => `${plural(gestures, "gesture")} · K\u00a0=\u00a0${wins}`,
    preset: "Game",
    custom: "Your own",
    presets: {
      three: "Rock, paper, scissors",
      five: "5 gestures: lizard, Spock",
      seven: "7 gestures",
      nine: "9 gestures",
      fifteen: "15 gestures",
      twentyFive: "25 gestures",
      hundredAndOne: "101 gestures",
      loseFirst: "She must lose first",
    } satisfies Record<Preset, string>,
    wins: "Wins needed (K)",

    matchups: "Matchups",
    views: { matrix: "Matrix", graph: "Graph" },
    graph: "Who beats whom",
    graphHint: "Arrows run from winner to loser. Click one to flip it, or a gesture to see its arrows.",
    changesAnswer: "flipping it changes the answer",
    clickTo: "What a click does",
    tools: { flip: "Flip", tie: "Tie" },
    cellMeanings: ["loses", "tie", "row beats column"],
    matchup: [
      (row: string, column: string) => `${row} loses to ${column}`,
      (row: string, column: string) => `${row} ties with ${column}`,
      (row: string, column: string) => `${row} beats ${column}`,
    ],
    addGesture: "Add a gesture",
    editGesture: (name: string) => `Rename or remove ${name}`,
    gestureTitle: (number: number) => `Gesture ${number}`,
    name: "Name",
    remove: "Remove this gesture",
    done: "Done",
    replaced: (change: Replaced) =>
      `${change.old} is gone. In the sequences, ${change.new} takes its place (${plural(change.entries, "entry", "entries")}).`,

    sequence: (player: string) => `${player}'s sequence`,
    typeSequence: (player: string) => `Type ${player}'s sequence`,
    sequenceHint: "Names or numbers, with commas or spaces between them.",
    entry: (player: string, number: number) => `${player}'s throw ${number}`,
  },
  {
    summary: (gestures, wins) => `손동작 ${gestures}개 · K\u00a0=\u00a0${wins}`,
    preset: "게임",
    custom: "직접 만든 게임",
    presets: {
      three: "가위바위보",
      five: "5가지: 도마뱀과 스팍",
      seven: "손동작 7가지",
      nine: "손동작 9가지",
      fifteen: "손동작 15가지",
      twentyFive: "손동작 25가지",
      hundredAndOne: "손동작 101가지",
      loseFirst: "먼저 져야 이기는 경우",
    },
    wins: "필요한 승수 (K)",

    matchups: "상성표",
    views: { matrix: "상성표", graph: "그래프" },
    graph: "누가 누구를 이기는지 나타낸 그래프",
    graphHint: "화살표는 이기는 쪽에서 지는 쪽으로 갑니다. 화살표를 누르면 뒤집힙니다.",
    changesAnswer: "뒤집으면 답이 바뀜",
    clickTo: "칸을 누르면",
    tools: { flip: "뒤집기", tie: "비기기" },
    cellMeanings: ["짐", "비김", "행이 열을 이김"],
    matchup: [
      (row, column) => `${이가(row)} ${column}에 집니다`,
      (row, column) => `${이가(row)} ${과와(column)} 비깁니다`,
      (row, column) => `${이가(row)} ${을를(column)} 이깁니다`,
    ],
    addGesture: "손동작 추가",
    editGesture: (name) => `${name} 이름 바꾸기 또는 삭제`,
    gestureTitle: (number) => `${number}번 손동작`,
    name: "이름",
    remove: "이 손동작 삭제",
    done: "완료",
    replaced: (change) =>
      `${을를(change.old)} 지웠습니다. 순서에 있던 ${change.entries}곳은 ${으로(change.new)} 바꿨습니다.`,

    sequence: (player) => `${player}의 순서`,
    typeSequence: (player) => `${player}의 순서 직접 입력`,
    sequenceHint: "이름이나 번호를 쉼표 또는 빈칸으로 구분해 적습니다.",
    entry: (player, number) => `${player}의 ${number}번째 손동작`,
  },
);

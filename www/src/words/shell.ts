import { bilingual } from "./bilingual";

export const shellWords = bilingual(
  {
    lesson: "Lesson",
    lessons: { stones: "Stone game", tournament: "Tournament" },
    theme: "Light or dark",
    close: "Close",
    cancel: "Cancel",
    retry: "Keep trying",
    working: "Working it out…",
    undecided: "Undecided",
    noAnswer: "There is no answer yet, and we don't guess.",
    doneEditing: "Done",
    code: "Code",
    fewer: (label: string) => `${label}: one less`,
    more: (label: string) => `${label}: one more`,
  },
  {
    lesson: "주제",
    lessons: { stones: "돌 게임", tournament: "토너먼트" },
    theme: "밝게 / 어둡게",
    close: "닫기",
    cancel: "취소",
    retry: "계속 계산하기",
    working: "계산하는 중…",
    undecided: "판정 못 함",
    noAnswer: "아직 답을 구하지 못했습니다. 짐작으로 답하지는 않습니다.",
    doneEditing: "완료",
    code: "코드",
    fewer: (label) => `${label} 하나 줄이기`,
    more: (label) => `${label} 하나 늘리기`,
  },
);

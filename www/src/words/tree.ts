import { bilingual } from "./bilingual";

export const treeWords = bilingual(
  {
    tree: "The tree of calls. Drag, or hold Shift and press the arrows, to move it.",
    skip: "Skip to the end of this branch",
    fold: "Fold or open this branch",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    fit: "Show the whole tree",
    method: "Method",
  },
  {
    tree: "호출 트리. 끌거나 Shift와 방향키를 함께 눌러 움직입니다.",
    skip: "이 가지의 끝으로 건너뛰기",
    fold: "이 가지 접기 / 펴기",
    zoomIn: "확대",
    zoomOut: "축소",
    fit: "트리 전체 보기",
    method: "풀이 방법",
  },
);

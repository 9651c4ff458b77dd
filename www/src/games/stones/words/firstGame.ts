import { bilingual } from "../../../words/bilingual";
import { listed, plural } from "../../../words/numbers";
import { dp } from "./stones";

export const firstGameWords = bilingual(
  {
    title: "A game against the computer",
    you: "You",
    computer: "Computer",
    rules: "Take 1, 3 or 4 stones. Whoever takes the last one wins. Tap a numbered stone to begin.",
    youTook: (take: number) => `You took ${take}. The computer is thinking…`,
    yourTurn: (take: number, pile: number) =>
      `The computer took ${take} and left you ${plural(pile, "stone")}. It is your turn.`,
    notAMove: (takes: number[]) => `You may only take ${listed(takes, "or")}. Tap a stone that has a number.`,
    lost: "The computer took the last stone, and wins. It always will, whatever you do.",
    why: "Why can't I win?",
    roles:
      "dp[n] is SK if whoever moves first wins n stones, and CY if not, after the players Sanggeun and Changyoung.",
    because: (pile: number) =>
      `${dp(pile, "lose")}: whoever moves first loses, and that was you. Whatever you take from ${pile}, the computer is left with a pile that it wins.`,
  },
  {
    title: "컴퓨터와 대결",
    you: "나",
    computer: "컴퓨터",
    rules: "돌을 1개, 3개 또는 4개 가져가세요. 마지막 돌을 가져가면 이깁니다. 숫자가 적힌 돌을 눌러 보세요.",
    youTook: (take) => `${take}개를 가져갔습니다. 컴퓨터가 생각하고 있습니다…`,
    yourTurn: (take, pile) => `컴퓨터가 ${take}개를 가져가서 ${pile}개가 남았습니다. 여러분 차례입니다.`,
    notAMove: (takes) => `${takes.join(", ")}개만 가져갈 수 있습니다. 숫자가 적힌 돌을 누르세요.`,
    lost: "컴퓨터가 마지막 돌을 가져가서 이겼습니다. 몇 번을 다시 해도 마찬가지일 거예요.",
    why: "왜 이길 수 없을까?",
    roles:
      "돌 n개에서 차례인 사람이 이기면 dp[n] = SK, 지면 CY라고 적습니다. 먼저 하는 상근과 나중에 하는 창영에서 딴 표시입니다.",
    because: (pile) =>
      `${dp(pile, "lose")}이므로 먼저 한 여러분이 집니다. ${pile}개에서는 몇 개를 가져가도 컴퓨터가 이기는 더미가 남습니다.`,
  },
);

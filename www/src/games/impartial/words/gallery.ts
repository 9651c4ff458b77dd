import { bilingual } from "../../../words/bilingual";

interface Story {
  name: string;
  story: string;
}

/** By the presets' names. */
export const stories = bilingual<Record<string, Story>>(
  {
    wythoff: {
      name: "Wythoff's game",
      story:
        "Take any number of stones from one of two piles, or as many from both. On a grid, that is a queen who moves up, left or diagonally.",
    },
    nim: {
      name: "Nim",
      story: "Take as many stones as you like, but all from one pile. Whoever takes the last stone wins.",
    },
    knight: {
      name: "The knight",
      story: "A knight on a 15 × 15 board jumps two squares up or two squares left, and one square sideways.",
    },
    chomp: {
      name: "Chomp",
      story:
        "Bite a square of chocolate, with all that is below it and to its right. Whoever is left with the poisoned corner loses.",
    },
    kayles: {
      name: "Kayles",
      story: "Knock down one pin, or two that stand side by side. A gap splits the row in two.",
    },
    doubling: {
      name: "Fibonacci nim",
      story:
        "Take at least one stone, and at most twice what your opponent just took. The second number is that limit.",
    },
    boxes: {
      name: "Two boxes",
      story: "Empty one box, and share the other's stones between both, with at least one in each.",
    },
    split: {
      name: "Grundy's game",
      story: "Split one pile into two piles of different sizes. Piles of 1 and 2 can't be split.",
    },
    polygon: {
      name: "Dawson's Kayles",
      story:
        "Knock down two pins that stand side by side. It is the game of drawing lines in a polygon without crossing.",
    },
    divisors: {
      name: "Take a divisor",
      story: "Take a number of stones that divides the pile evenly, but never the whole pile.",
    },
    factors: {
      name: "Factors",
      story:
        "Replace the number by one of its divisors, other than 1 and itself. Here the player who is stuck wins.",
    },
  },
  {
    wythoff: {
      name: "위토프 게임",
      story:
        "두 더미 중 하나에서 원하는 만큼, 또는 양쪽에서 같은 개수를 가져갑니다. 격자에서는 위, 왼쪽, 대각선으로 가는 퀸과 같습니다.",
    },
    nim: {
      name: "님 게임",
      story: "한 더미를 골라 돌을 원하는 만큼 가져갑니다. 마지막 돌을 가져가면 이깁니다.",
    },
    knight: { name: "나이트 게임", story: "15 × 15 판의 나이트가 위나 왼쪽으로 두 칸, 옆으로 한 칸 뜁니다." },
    chomp: {
      name: "촘프",
      story:
        "초콜릿 한 칸을 골라 그 오른쪽과 아래를 모두 먹습니다. 독이 든 모서리만 남겨 받은 사람이 집니다.",
    },
    kayles: {
      name: "케일스",
      story: "핀 하나 또는 이웃한 핀 두 개를 쓰러뜨립니다. 틈이 생기면 줄이 둘로 나뉩니다.",
    },
    doubling: {
      name: "피보나치 님",
      story: "돌을 하나 이상, 상대가 방금 가져간 개수의 두 배까지 가져갑니다. 두 번째 수가 그 한도입니다.",
    },
    boxes: {
      name: "박스 나누기",
      story: "한 박스를 비우고, 다른 박스의 돌을 두 박스에 적어도 하나씩 나누어 담습니다.",
    },
    split: {
      name: "그런디 게임",
      story: "한 더미를 크기가 다른 두 더미로 나눕니다. 1개나 2개짜리 더미는 나눌 수 없습니다.",
    },
    polygon: {
      name: "다각형 게임",
      story:
        "이웃한 핀 두 개를 쓰러뜨립니다. 다각형에 서로 만나지 않게 선을 긋는 게임과 같습니다(도슨의 케일스).",
    },
    divisors: {
      name: "약수 빼기",
      story: "돌 개수의 약수만큼 가져갑니다. 다만 한 번에 전부 가져갈 수는 없습니다.",
    },
    factors: {
      name: "약수 게임",
      story: "수를 1과 자기 자신이 아닌 약수로 바꿉니다. 이 게임에서는 더 바꿀 수 없는 사람이 이깁니다.",
    },
  },
);

export const galleryWords = bilingual(
  {
    gallery: "Choose a game",
    rules: "Rules",
    rulesOf: (name: string) => `The rules of ${name}`,
    write: {
      name: "Write your own",
      story: "A few lines say what a position is, and which moves there are.",
    },
    draw: {
      name: "Draw your own",
      story: "Tap to place positions, and join them with moves. There is nothing to type.",
    },
    earlier: { name: "Your earlier games", story: "What you write or draw saves itself in this browser." },
    typed: "Own rules",
    drawn: "Drawing",
  },
  {
    gallery: "게임 고르기",
    rules: "규칙",
    rulesOf: (name) => `${name}의 규칙`,
    write: { name: "직접 쓰기", story: "상태가 무엇이고 어떤 수를 둘 수 있는지 몇 줄로 적습니다." },
    draw: { name: "직접 그리기", story: "눌러서 상태를 놓고 화살표로 잇습니다. 글을 쓸 필요가 없습니다." },
    earlier: { name: "전에 만든 게임", story: "직접 쓰거나 그린 게임은 이 브라우저에 저절로 저장됩니다." },
    typed: "내 규칙",
    drawn: "내 그림",
  },
);

import type { End, Method } from "../../../platform/core";
import { bilingual } from "../../../words/bilingual";
import type { Cases } from "../../../words/cases";
import { listed, plural, roughly } from "../../../words/numbers";
import { 은는, 을를, 이가 } from "../../../words/particles";
import { jiwoo, jiwoos, people } from "../../../words/people";

const counted = (count: number, one: string): string => plural(roughly(count), one);

interface EndContext {
  goal: number;
  /** The numbers of a bottleneck's rounds. */
  rounds: number[];
  /** The one gesture that they must all beat, if it is that simple. */
  toBeat: string | undefined;
  /** Of the gestures that they can use. */
  names: string;
}

export const endWords = bilingual<(context: EndContext) => Cases<End>>(
  ({ goal, rounds, toBeat, names }) => ({
    champion: ({ player }) =>
      `${people()[player]} reaches ${plural(goal, "win")}${player === "jiwoo" ? ". We have found a plan!" : "."}`,
    tooFew: ({ needed, left }) =>
      `${jiwoo("She")} needs ${needed} more ${needed === 1 ? "win" : "wins"}, and has ${left === 0 ? "no gesture" : `only ${plural(left, "gesture")}`} left.`,
    bottleneck: ({ gestures: { length } }) =>
      length === 0
        ? "No gesture does that."
        : `Rounds ${listed(rounds, "and")} ${toBeat ? `each need a gesture that beats ${toBeat}, and only ${length === 1 ? "one does" : `${length} do`}` : `have only ${plural(length, "gesture")} between them`}: ${names}.`,
    remembered: () => "The memo says that we have been here before, and that it is a dead end.",
    wasted: () =>
      `The tournament is already over, so ${jiwoo("she")} never throws this. But it makes another order, so everything is played again.`,
  }),
  ({ goal, rounds, toBeat, names }) => ({
    champion: ({ player }) =>
      `${이가(people()[player])} ${goal}승을 합니다${player === "jiwoo" ? ". 우승 계획을 찾았습니다!" : "."}`,
    tooFew: ({ needed, left }) =>
      `${needed}승이 더 필요한데 남은 손동작이 ${left === 0 ? "없습니다" : `${left}개뿐입니다`}.`,
    bottleneck: ({ gestures: { length } }) =>
      length === 0
        ? "그런 손동작은 없습니다."
        : `${rounds.join(", ")}라운드에${toBeat ? `서 매번 ${을를(toBeat)} 이겨야 하는데 그럴` : " 쓸"} 수 있는 손동작은 ${length}개(${names})뿐입니다.`,
    remembered: () => "메모를 보니 이미 탐색했다가 막힌 상태입니다.",
    wasted: () => "이미 끝난 뒤라 실제로는 내지 않지만, 다른 순열이므로 처음부터 또 경기해 봅니다.",
  }),
);

export const searchWords = bilingual(
  {
    methods: {
      permutations: "Permutations",
      backtracking: "Backtracking",
      memo: "Memoised",
      patterns: "Patterns + matching",
    } satisfies Record<Method, string>,
    rounds: (count: number, isWhole: boolean) => `${isWhole ? "" : "over "}${counted(count, "round")}`,
    get legend(): string {
      return `Green: ${people().jiwoo} wins the round. Red: loses. ✗: dead end.`;
    },
    tryHarder: "This game has no dead ends. Try one that has",
    opening: {
      get permutations(): string {
        return `Put all of ${people().jiwoo}'s gestures in every possible order, and play each order from the first round.`;
      },
      get backtracking(): string {
        return `Choose a gesture only when it is ${people().jiwoo}'s turn to play. At a dead end, undo the choice and try the next.`;
      },
      memo: "Backtrack as before, but write down every dead end, so that we never search it twice.",
      get patterns(): string {
        return `Choose only whether ${jiwoo("she")} wins or loses each round, and keep every round matched to a gesture of its own.`;
      },
    },
    tries: (gesture: string, wins: boolean | undefined) =>
      `Try ${gesture}${wins === undefined ? "." : `: ${people().jiwoo} ${wins ? "wins" : "loses"} the round.`}`,
    demand: (number: number, wins: boolean, rival: string, gesture: string) =>
      `${jiwoo("She")} ${wins ? "wins" : "loses"} round ${number}, against ${rival}'s ${gesture}.`,
    undo: "Nothing below here wins. Undo the choice, and try the next.",
    passUp: "A plan was found below here, so the search passes that back up.",
    finished: (method: Method, winnable: boolean, tries: number, rounds: number) =>
      `The answer is ${Number(winnable)}. The search tried ${counted(tries, { permutations: "order", patterns: "pattern", backtracking: "gesture", memo: "gesture" }[method])}, and played ${counted(rounds, "round")}.`,
    cut: "The tree is drawn only this far. The search itself would go on.",
    win: "W",
    lose: "L",
    get matching(): string {
      return `${jiwoos("Her")} rounds, matched to gestures`;
    },

    get reasons(): string {
      return `Every way ${jiwoos("her")} rounds can go`;
    },
    open: "Open this branch",
    get canWin(): string {
      return `${people().jiwoo} can win this one, so there is no “why not”. Raise K, or flip a matchup, until ${jiwoo("she")} can't.`;
    },
    get toFlips(): string {
      return `Which flip would let ${jiwoo("her")} win?`;
    },
    raise: "Raise K",
    lower: "Lower K",
    fold: "Fold this branch",
    replay: "Press play to see this branch, round by round.",
    wouldBe: (number: number, wins: boolean) =>
      `${jiwoo("She")} would have to ${wins ? "win" : "lose"} round ${number}.`,
    shortage: (useful: number, goal: number) =>
      `${useful === 0 ? "No gesture beats" : `Only ${plural(useful, "gesture beats", "gestures beat")}`} anything that they throw. ${jiwoo("She")} needs ${plural(goal, "win")}, and each win uses one gesture up.`,
    thrown: "They throw",
    useful: "These beat at least one of those",
    get choose(): string {
      return `${jiwoo("She")} either wins or loses each round that ${jiwoo("she")} plays, and every branch is a dead end. Pick one to see why.`;
    },
    get goesOn(): string {
      return `Then ${jiwoo("she")} plays again, and may win or lose.`;
    },
  },
  {
    methods: {
      permutations: "순열",
      backtracking: "백트래킹",
      memo: "메모이제이션",
      patterns: "패턴 + 매칭",
    },
    rounds: (count, isWhole) => `${roughly(count)}라운드${isWhole ? "" : " 이상"}`,
    get legend(): string {
      return `초록은 ${이가(people().jiwoo)} 이기는 라운드, 빨강은 지는 라운드, ✗는 막힌 곳입니다.`;
    },
    tryHarder: "막히는 곳이 있는 게임으로 바꿔 보기",
    opening: {
      get permutations(): string {
        return `${people().jiwoo}의 손동작을 가능한 모든 순서로 늘어놓고, 순서마다 1라운드부터 경기해 봅니다.`;
      },
      get backtracking(): string {
        return `${people().jiwoo} 차례가 왔을 때만 손동작을 하나 고르고 나아갑니다. 막히면 되돌아와서 다음 것을 고릅니다.`;
      },
      memo: "백트래킹을 하되, 한 번 막힌 상황은 적어 두었다가 다시 찾아보지 않습니다.",
      patterns: "라운드마다 이길지 질지만 정하고, 각 라운드에 서로 다른 손동작을 짝지어 갑니다.",
    },
    tries: (gesture, wins) =>
      `${을를(gesture)} ${wins === undefined ? "놓아 봅니다." : wins ? "내면 이깁니다." : "내면 집니다."}`,
    demand: (number, wins, rival, gesture) =>
      `${number}라운드에 ${rival}의 ${wins ? `${을를(gesture)} 이깁니다` : `${gesture}에 집니다`}.`,
    undo: "이 아래로는 우승할 길이 없습니다. 선택을 되돌리고 다음 것을 해 봅니다.",
    passUp: "이 아래에서 우승 계획을 찾았으므로 그대로 위에 알립니다.",
    finished: (method, winnable, tries, rounds) =>
      `답은 ${Number(winnable)}입니다. ${{ permutations: "순열", patterns: "패턴", backtracking: "손동작", memo: "손동작" }[method]} ${roughly(tries)}개를 시도하고 ${roughly(rounds)}라운드를 치러 봤습니다.`,
    cut: "트리는 여기까지만 그립니다. 실제 탐색은 더 이어집니다.",
    win: "승",
    lose: "패",
    get matching(): string {
      return `${people().jiwoo}의 라운드와 손동작의 짝`;
    },

    get reasons(): string {
      return `${people().jiwoo}의 승패로 가능한 모든 경우`;
    },
    open: "이 가지 펴기",
    get canWin(): string {
      return `이 게임은 ${이가(people().jiwoo)} 우승할 수 있습니다. K를 올리거나 상성을 뒤집어서 우승할 수 없게 만들어 보세요.`;
    },
    toFlips: "무엇을 뒤집으면 될까?",
    raise: "K 올리기",
    lower: "K 내리기",
    fold: "이 가지 접기",
    replay: "재생을 누르면 이 경우를 한 라운드씩 보여 줍니다.",
    wouldBe: (number, wins) => `${number}라운드를 ${wins ? "이겨" : "져"}야 하는 경우입니다.`,
    shortage: (useful, goal) =>
      `상대가 내는 것을 하나라도 이기는 손동작이 ${useful === 0 ? "없는데" : `${useful}개뿐인데`} ${goal}승이 필요합니다. 이길 때마다 하나씩 쓰므로 채울 수 없습니다.`,
    thrown: "상대가 내는 손동작",
    useful: "그중 하나라도 이기는 손동작",
    get choose(): string {
      return `${은는(people().jiwoo)} 나올 때마다 이기거나 집니다. 어느 가지로 가도 막힙니다. 하나를 골라 직접 확인해 보세요.`;
    },
    get goesOn(): string {
      return `다시 ${people().jiwoo} 차례가 오고, 가지가 또 갈라집니다.`;
    },
  },
);

import type { Throws, Topic } from "../../../platform/core";
import { bilingual } from "../../../words/bilingual";
import { grouped, plural } from "../../../words/numbers";
import { 과와, 은는, 을를, 이가 } from "../../../words/particles";

export const balanceWords = bilingual(
  {
    topic: "What to study",
    topics: { balance: "Balance", seats: "Seats", plans: "Plans" } satisfies Record<Topic, string>,
    questions: { balance: "Is every gesture worth playing?", seats: "Which of the three seats is the best?" },

    unbeaten: (name: string) => `${name} never loses, so nothing does better than playing it every time.`,
    hopeless: (name: string) => `${name} is never worth playing: it loses to everything.`,
    dominated: (name: string, by: string) =>
      `${name} is never worth playing: ${by} does at least as well against everything.`,
    unused: (name: string) =>
      `${name} is not worth playing: on average it loses to the gestures of the best mix.`,
    used: (name: string, share: string) =>
      `${name} is worth playing ${share} of the time: it breaks even against the best mix.`,
    usedByOne: (name: string, share: string) =>
      `${name} is worth playing. There are several best mixes, and this one plays it ${share} of the time.`,
    twin: (name: string, other: string) =>
      `${name} and ${other} are the same choice: they do equally well against everything.`,
    favouriteOfOne: (name: string, share: string) =>
      `Every gesture is worth playing, but not equally. One of the best mixes plays ${name} ${share} of the time.`,
    favourite: (name: string, share: string) =>
      `Every gesture is worth playing, but not equally: the best mix plays ${name} ${share} of the time.`,
    even: "The table is balanced: you can't do better than to play every gesture equally often.",
    allTies: "Every round ties, so it makes no difference what is played.",

    mix: "The best mix",
    oneMix: "One of several best mixes",
    since: "▲▼ since last sorted",
    sort: "Sort again",
    mixHint: "How often to play each, so that nothing beats you on average.",
    record: "Beside each name: wins–ties–losses",
    recordAndAverage: "By each name: wins–ties–losses and average",
    average: (number: string) => `average ${number}`,
    change: (points: string) => `${points} points since last sorted`,
    briefMix: "Best mix",
    more: (count: number) => `${count} more`,
    toStart: "Back to the first",
    recordOf: (wins: number, ties: number, losses: number) =>
      `${plural(wins, "win")}, ${plural(ties, "tie")}, ${plural(losses, "loss", "losses")}`,
    worseThan: (by: string) => `worse than ${by}`,
    neverUsed: "in no best mix",
    unique: "This is the only best mix.",
    several: "This one uses every gesture that any best mix does.",
    twins: (groups: string) => `The same against everything: ${groups}.`,
    manyTwins: (count: number) => `${count} gestures each do just the same as another.`,
    exactly: (fraction: string) => `Its exact share is ${fraction}.`,

    evening: { records: "To even out their records, try", averages: "To even out their averages, try" },
    flip: (winner: string, loser: string) => `${winner} beats ${loser}`,
    flipAll: (count: number, isEven: boolean) =>
      `${plural(count, "flip")} at once: ${isEven ? "all equal" : "the closest we found"}`,
    flipped: (flips: string) => `Flipped, so that ${flips}.`,
    beats: (winner: string, loser: string) => `${winner} beats ${loser}`,
    takeBack: "Take it back",
    noNeed: "The table is even, so it needs no flips.",
    noFlips: {
      records: "No flip brings their records closer.",
      averages: "No flip brings their averages closer.",
    },

    throws: "All three throw",
    ways: { random: "Random throws", mix: "The best mix" } satisfies Record<Throws, string>,
    seats: (best: string, last: string, chance: string, fair: string) =>
      `${best} has the best seat. ${last} wins every tie, and so has ${chance} instead of ${fair}.`,
    played: (count: number, name: string, share: string, chance: string) =>
      `${name} has won ${share} of ${plural(count, "tournament")} so far. The exact chance is ${chance}.`,
    ties: (share: string, isChart: boolean) =>
      `${share} of rounds tie${isChart ? "; in the rest the higher number always wins" : ""}.`,
    exact: "Exact chance",
    tally: "Won so far",
    quick: (count: number) => `Press ▶ to play ${count} quick tournaments.`,
    champions: (count: number) => `The champions of ${plural(count, "tournament")}`,
    again: "Play other tournaments",
    informed: (name: string, chance: string, error: string) =>
      `Knowing the others' random sequences, ${name} can win ${chance} ± ${error} of the time.`,
    sample: (tried: number, undecided: number) =>
      `From ${grouped(tried)} samples${undecided > 0 ? `, ${undecided} of them undecided` : ""}, with 95% confidence.`,
  },
  {
    topic: "살펴볼 것",
    topics: { balance: "밸런스", seats: "자리", plans: "우승 계획" },
    questions: { balance: "모든 손동작이 낼 만할까요?", seats: "세 자리 중 어느 자리가 가장 유리할까요?" },

    unbeaten: (name) => `${은는(name)} 지는 법이 없어서, 이것만 내는 것보다 나은 방법이 없습니다.`,
    hopeless: (name) => `${은는(name)} 낼 이유가 없습니다. 모든 상대에게 집니다.`,
    dominated: (name, by) =>
      `${은는(name)} 낼 이유가 없습니다. 어떤 상대에게든 ${이가(by)} 같거나 더 낫습니다.`,
    unused: (name) => `${은는(name)} 내지 않는 편이 낫습니다. 최적 비율로 내는 상대에게 평균적으로 집니다.`,
    used: (name, share) =>
      `${은는(name)} ${share}의 비율로 내면 좋습니다. 최적 비율로 내는 상대와 평균적으로 비깁니다.`,
    usedByOne: (name, share) =>
      `${은는(name)} 낼 만합니다. 최적 비율은 여러 가지이고, 지금 보이는 것에서는 ${share}입니다.`,
    twin: (name, other) => `${과와(name)} ${은는(other)} 사실상 같습니다. 어떤 상대에게든 성적이 똑같습니다.`,
    favouriteOfOne: (name, share) =>
      `모든 손동작이 쓸모 있지만 똑같지는 않습니다. 최적 비율 중 하나는 ${을를(name)} ${share}의 비율로 냅니다.`,
    favourite: (name, share) =>
      `모든 손동작이 쓸모 있지만 똑같지는 않습니다. 가장 좋은 방법은 ${을를(name)} ${share}의 비율로 내는 것입니다.`,
    even: "균형 잡힌 표입니다. 모든 손동작을 똑같이 자주 내는 것이 최선입니다.",
    allTies: "모든 라운드가 비기므로 무엇을 내든 같습니다.",

    mix: "최적 비율",
    oneMix: "여러 최적 비율 중 하나",
    since: "▲▼ 정렬한 뒤의 변화",
    sort: "다시 정렬",
    mixHint: "이 비율로 섞어 내면 어떤 상대에게도 평균적으로 지지 않습니다.",
    record: "이름 옆의 수는 승–무–패입니다",
    recordAndAverage: "이름 옆의 수는 승–무–패와 평균입니다",
    average: (number) => `평균 ${number}`,
    change: (points) => `정렬한 뒤로 ${points}%p`,
    briefMix: "최적 비율",
    more: (count) => `${count}개 더`,
    toStart: "처음으로",
    recordOf: (wins, ties, losses) => `${wins}승 ${ties}무 ${losses}패`,
    worseThan: (by) => `${by}보다 못함`,
    neverUsed: "쓰이지 않음",
    unique: "최적 비율은 이것 하나뿐입니다.",
    several: "쓸모 있는 손동작을 모두 쓰는 비율을 골랐습니다.",
    twins: (groups) => `모든 상대에게 성적이 같음: ${groups}.`,
    manyTwins: (count) => `손동작 ${count}개는 성적이 똑같은 짝이 있습니다.`,
    exactly: (fraction) => `정확히는 ${fraction}입니다.`,

    evening: {
      records: "이렇게 뒤집으면 전적 차이가 줄어듭니다",
      averages: "이렇게 뒤집으면 평균 차이가 줄어듭니다",
    },
    flip: (winner, loser) => `${이가(winner)} ${을를(loser)} 이기게 하기`,
    flipAll: (count, isEven) => `${count}쌍을 한꺼번에: ${isEven ? "완전한 균형" : "차이를 되도록 작게"}`,
    flipped: (flips) => `뒤집은 결과: ${flips}`,
    beats: (winner, loser) => `${winner} > ${loser}`,
    takeBack: "되돌리기",
    noNeed: "이미 고른 표여서 뒤집을 쌍이 없습니다.",
    noFlips: {
      records: "뒤집어서 전적 차이가 줄어드는 쌍은 없습니다.",
      averages: "뒤집어서 평균 차이가 줄어드는 쌍은 없습니다.",
    },

    throws: "세 사람 모두",
    ways: { random: "무작위로 내기", mix: "최적 비율로 내기" },
    seats: (best, last, chance, fair) =>
      `${best}의 자리가 가장 유리합니다. ${은는(last)} 비기면 늘 이기는 덕에 확률이 ${fair}에서 ${chance}가 됩니다.`,
    played: (count, name, share, chance) =>
      `${count}번 중 ${name}의 우승 비율은 ${share}입니다. 정확한 확률은 ${chance}입니다.`,
    ties: (share, isChart) =>
      `라운드의 ${share}는 ${isChart ? "비기고, 나머지는 수가 큰 쪽이 늘 이깁니다" : "비깁니다"}.`,
    exact: "정확한 확률",
    tally: "지금까지의 우승 비율",
    quick: (count) => `▶를 누르면 토너먼트 ${count}번을 빠르게 치릅니다.`,
    champions: (count) => `토너먼트 ${count}번의 우승자`,
    again: "새로 치르기",
    informed: (name, chance, error) =>
      `상대의 무작위 순서를 미리 알면 ${은는(name)} ${chance} ± ${error}의 확률로 우승할 수 있습니다.`,
    sample: (tried, undecided) =>
      `표본 ${grouped(tried)}개${undecided > 0 ? `(판정 못 한 것 ${undecided}개)` : ""}, 신뢰 수준 95%.`,
  },
);

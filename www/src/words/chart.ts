// How a chart was read, in a sentence.

import type { ChartReading, LeftOut, Meaning, Origin, SymbolReading } from "../platform/core";
import { bilingual } from "./bilingual";
import { 과와, 으로, 은는, 을를, 이가 } from "./particles";

/** More are counted, not listed. */
const MOST_LISTED = 4;

const words = bilingual(
  {
    numbers: "the higher number of each pair wins",
    symbol: (symbol: string, says: string) => `${symbol || "an empty cell"} ${says}`,
    says: {
      win: "wins",
      tie: "ties",
      lose: "loses",
      noWin: "doesn't win",
      mirror: "follows the opposite cell",
      one: "is 1",
      zero: "is 0",
    } satisfies Record<Meaning, string>,
    rest: (total: string) => `is ${total} less the opposite cell`,
    unlisted: "a pair that is not listed ties",
    oddPair: (first: string, second: string) => `${first} and ${second} don't add up as the others do`,
    unevenScores: "scores count by their difference, so a pair with more games weighs more",
    columnsWin: "each cell is its column's result",
    byOrder: "the columns are in the rows' order",
    leftOut: ({ isColumn, title }: LeftOut) => `the ${isColumn ? "column" : "row"} “${title}” is left out`,
    more: (count: number) => `${count} more left out`,
    example: (winner: string, loser: string) => `${winner} beats ${loser}`,
    allTies: "every pair ties",
    sentence: (clauses: string[]) => `Read as: ${clauses.join("; ")}.`,
    sequences: {
      given: "",
      kept: "The sequences are as they were.",
      supplied: "For the tournament, we dealt the opponents random throws.",
    } satisfies Record<Origin, string>,
    wins: (wins: number, origin: Origin) =>
      `The wins needed (K) are ${origin === "kept" ? "still" : "set to"} ${wins}.`,
  },
  {
    numbers: "마주 보는 두 칸 중 수가 큰 쪽이 이깁니다",
    symbol: (symbol, says) => `${symbol || "빈칸"} → ${says}`,
    says: {
      win: "승",
      tie: "무",
      lose: "패",
      noWin: "이기지 못함",
      mirror: "맞은편 칸을 따름",
      one: "1",
      zero: "0",
    },
    rest: (total) => `${total}에서 맞은편 칸을 뺀 값`,
    unlisted: "적혀 있지 않은 쌍은 비깁니다",
    oddPair: (first, second) => `${과와(first)} ${은는(second)} 합이 다른 쌍과 다릅니다`,
    unevenScores: "전적은 승수의 차이로 따지므로 많이 겨룬 쌍일수록 비중이 큽니다",
    columnsWin: "칸에 적힌 것은 열 쪽의 결과입니다",
    byOrder: "열은 행과 같은 순서입니다",
    leftOut: ({ isColumn, title }) => `“${title}” ${isColumn ? "열" : "행"}은 뺐습니다`,
    more: (count) => `그 밖에 ${count}줄을 뺐습니다`,
    example: (winner, loser) => `${이가(winner)} ${을를(loser)} 이깁니다`,
    allTies: "모든 쌍이 비깁니다",
    sentence: (clauses) => `이렇게 읽었습니다. ${clauses.join(". ")}.`,
    sequences: {
      given: "",
      kept: "내는 순서는 그대로 두었습니다.",
      supplied: "토너먼트에서 상대가 내는 순서는 임의로 정했습니다.",
    },
    wins: (wins, origin) =>
      origin === "kept" ? `K는 그대로 ${wins}입니다.` : `필요한 승수는 ${으로(wins)} 정했습니다.`,
  },
);

export function readingSentence(reading: ChartReading): string {
  const say = words();
  const { isList, total, oddPair, leftOut, example } = reading;
  const clause = ({ symbol, meaning }: SymbolReading): string | undefined => {
    if (isList) return meaning === "noWin" ? say.unlisted : undefined;
    return meaning && say.symbol(symbol, meaning === "mirror" && total ? say.rest(total) : say.says[meaning]);
  };
  const clauses = [
    reading.areNumbers && say.numbers,
    reading.symbols.map(clause).filter(Boolean).join(", "),
    oddPair && say.oddPair(...oddPair),
    reading.hasUnevenScores && say.unevenScores,
    reading.columnsWin && say.columnsWin,
    reading.isByOrder && say.byOrder,
    ...leftOut.slice(0, MOST_LISTED).map(say.leftOut),
    leftOut.length > MOST_LISTED && say.more(leftOut.length - MOST_LISTED),
    example ? say.example(...example) : reading.symbols.every(({ meaning }) => meaning) && say.allTies,
  ];
  const said = clauses.filter((each): each is string => Boolean(each));
  return said.length > 0 ? say.sentence(said) : "";
}

/** What the chart left to us. */
export function suppliedSentence({ sequences, wins: origin }: ChartReading, wins: number): string {
  return `${words().sequences[sequences]} ${origin === "given" ? "" : words().wins(wins, origin)}`.trim();
}

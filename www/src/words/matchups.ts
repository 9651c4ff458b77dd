import { bilingual } from "./bilingual";
import { 과와, 을를, 이가 } from "./particles";

/** What a cell of the matrix says, by the judge's number for it. */
export const matchupWords = bilingual(
  [
    (row: string, column: string) => `${row} loses to ${column}`,
    (row: string, column: string) => `${row} ties with ${column}`,
    (row: string, column: string) => `${row} beats ${column}`,
  ],
  [
    (row, column) => `${이가(row)} ${column}에게 집니다`,
    (row, column) => `${이가(row)} ${과와(column)} 비깁니다`,
    (row, column) => `${이가(row)} ${을를(column)} 이깁니다`,
  ],
);

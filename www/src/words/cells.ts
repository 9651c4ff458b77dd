import type { CellLabels, Outcome } from "../platform/core";
import { cellLabels } from "../platform/preferences";
import { bilingual } from "./bilingual";

export const cellWords = bilingual(
  {
    outcomes: { win: "Win", lose: "Lose" },
    legend: { win: "the player to move wins", lose: "the player to move loses" },
    labels: "Cell labels",
    labelChoices: { players: "SK/CY", outcomes: "Win/Lose" },
    empty: "not filled yet",
  },
  {
    outcomes: { win: "승", lose: "패" },
    legend: { win: "지금 차례인 사람이 이김", lose: "지금 차례인 사람이 짐" },
    labels: "칸 표시",
    labelChoices: { players: "SK/CY", outcomes: "승/패" },
    empty: "아직 빈 칸",
  },
);

export function labelsOf(chosen: CellLabels): Record<Outcome, string> {
  return chosen === "outcomes" ? cellWords().outcomes : { win: "SK", lose: "CY" };
}

/** What a cell says. */
export function label(outcome: Outcome): string {
  return labelsOf(cellLabels.value)[outcome];
}

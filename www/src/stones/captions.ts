import { type FillStep, type Reason, type StoneDraft, smallMoves } from "../core";
import { stoneDraft } from "../state/work";
import { stoneWords } from "../words/stones";
import type { Solved } from "./game";

/** When 1 is not a move, "the last stone" is not the whole rule. */
export function endingOf({ moves, misere }: StoneDraft): string {
  return stoneWords().ending(misere, smallMoves(moves, 1).length > 0);
}

export function reasonCaption({ cell, outcome, legal, looks }: Reason): string {
  const say = stoneWords();
  if (legal === 0) return cell === 0 ? say.empty[outcome]() : say.stuck[outcome](cell);
  const winning = looks.find((look) => look.outcome === "lose");
  return winning ? say.winsBy(cell, winning) : say.losesAll(cell, legal);
}

export function fillCaption(frame: FillStep, { outcome, beyondTable, lastCell }: Solved): string {
  const say = stoneWords();
  const { pile, moves } = stoneDraft.value;
  switch (frame.kind) {
    case "start":
      return say.opening(pile, moves, endingOf(stoneDraft.value));
    case "look":
      return say.look[frame.look.outcome](frame.cell, frame.look);
    case "decide":
      return reasonCaption(frame.reason);
    case "finish": {
      if (beyondTable) return say.beyondTable(lastCell, pile, outcome);
      const winning = frame.reason.looks.find((look) => look.outcome === "lose");
      return outcome === "win" ? say.firstWins(lastCell, winning?.take) : say.secondWins(lastCell);
    }
  }
}

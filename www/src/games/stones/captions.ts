import type { FillFrame, Reason, StoneView } from "../../platform/core";
import { firstGameWords } from "./words/firstGame";
import { stoneWords } from "./words/stones";

type Rules = Pick<StoneView, "draft" | "canTakeOne">;

/** When 1 is not a move, "the last stone" is not the whole rule. */
function endingOf({ draft, canTakeOne }: Rules): string {
  return stoneWords().ending(draft.misere, canTakeOne);
}

/** The whole of the rules, for a task that shows no editors. */
export function rulesSentence(rules: Rules): string {
  return stoneWords().rules(rules.draft.moves, endingOf(rules));
}

/** What a student is asked to do with a table, on paper or in practice. */
export function tableTask(rules: Rules): string {
  return `${rulesSentence(rules)} ${stoneWords().fillTable}`;
}

export function reasonCaption({ cell, outcome, legal, looks }: Reason): string {
  const say = stoneWords();
  if (legal === 0) return cell === 0 ? say.empty[outcome]() : say.stuck[outcome](cell);
  const winning = looks.find((look) => look.outcome === "lose");
  return winning ? say.winsBy(cell, winning) : say.losesAll(cell, legal);
}

export function fillCaption(
  { event, outcome, isBeyondTable, isYours, lastCell }: FillFrame,
  rules: Rules,
  isAnswerHidden: boolean,
): string {
  const say = stoneWords();
  const { pile, moves } = rules.draft;
  switch (event.kind) {
    case "start":
      if (isYours) return firstGameWords().roles;
      return `${say.opening(pile, moves, endingOf(rules))} ${isAnswerHidden ? say.whoWins : say.seeWhy}`;
    case "ask":
      return say.ask(event.cell);
    case "look":
      return say.look[event.look.outcome](event.cell, event.look);
    case "decide":
      return reasonCaption(event.reason);
    case "finish": {
      if (isBeyondTable) return say.beyondTable(lastCell, pile, outcome);
      if (isYours && outcome === "lose") return firstGameWords().because(lastCell);
      const winning = event.reason.looks.find((look) => look.outcome === "lose");
      return outcome === "win" ? say.firstWins(lastCell, winning?.take) : say.secondWins(lastCell);
    }
  }
}

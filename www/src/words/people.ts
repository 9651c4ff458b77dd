import { givenNames } from "../platform/preferences";
import { bilingual } from "./bilingual";

const storyNames = bilingual(
  { jiwoo: "Jiwoo", kyunghee: "Kyunghee", minho: "Minho", sanggeun: "Sanggeun", changyoung: "Changyoung" },
  { jiwoo: "지우", kyunghee: "경희", minho: "민호", sanggeun: "상근", changyoung: "창영" },
);

export function people(): ReturnType<typeof storyNames> {
  return { ...storyNames(), ...givenNames.value };
}

/** An English pronoun for Jiwoo. A renamed player may not be a she, so the name stands in for it. */
export const jiwoo = (pronoun: "she" | "She" | "her"): string => givenNames.value.jiwoo ?? pronoun;

/** The same, before what belongs to her. */
export const jiwoos = (pronoun: "her" | "Her"): string =>
  givenNames.value.jiwoo ? `${givenNames.value.jiwoo}'s` : pronoun;

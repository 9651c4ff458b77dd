import type { JSX } from "preact";
import { choiceOption, lesson, restartWith } from "../state/modes";
import { Choice } from "../ui/Choice";
import { debugWords } from "../words/debug";
import { DpArray } from "./DpArray";
import { StoneMistakes, TournamentMistakes } from "./Mistakes";
import { TestPack } from "./TestPack";

/** Three ways to find a student's bug, with nothing installed. */
export function Debug(): JSX.Element {
  const say = debugWords();
  const isStones = lesson.value === "stones";
  const tool = choiceOption("tool", isStones ? ["mistakes", "pack", "array"] : ["mistakes", "pack"]);
  const View = { mistakes: isStones ? StoneMistakes : TournamentMistakes, pack: TestPack, array: DpArray }[
    tool
  ];
  return (
    <View
      tools={
        <Choice
          label={say.tool}
          hideLabel
          value={tool}
          options={isStones ? { ...say.tools, array: say.array } : say.tools}
          onChange={(next) => restartWith({ tool: next })}
        />
      }
    />
  );
}

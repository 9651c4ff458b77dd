import type { JSX } from "preact";
import { Toned } from "../player/Caption";
import { notify } from "../shell/notices";
import { lesson, view } from "../state/modes";
import { stoneDraft, tournamentDraft } from "../state/work";
import { endingOf } from "../stones/captions";
import { verdict } from "../tournament/game";
import { Button } from "../ui/Button";
import { IconButton } from "../ui/Icon";
import { homeworkWords } from "../words/homework";

/** The task of a practice link. Predict checks a table, and Play a plan; this checks "impossible". */
export function PracticeBar(): JSX.Element {
  const say = homeworkWords();
  const isTournament = lesson.value === "tournament";
  const leave = (): void => {
    view.value = "";
  };
  return (
    <section class="card guide" aria-label={say.practice}>
      <div class="guide-head">
        <h2>{say.practice}</h2>
        <IconButton icon="close" label={say.leavePractice} onClick={leave} />
      </div>
      <p>
        <Toned
          text={
            isTournament
              ? say.findPlan(tournamentDraft.value.wins)
              : say.fillTable(stoneDraft.value.moves, endingOf(stoneDraft.value))
          }
        />
        <small class="hint"> {say.noSecrets}</small>
      </p>
      <div class="row guide-choices">
        {isTournament && (
          <Button
            idle={!verdict.value}
            onClick={() =>
              notify({
                news: () => homeworkWords()[verdict.value?.winnable ? "itIsPossible" : "itIsImpossible"],
              })
            }
          >
            {say.impossible}
          </Button>
        )}
      </div>
    </section>
  );
}

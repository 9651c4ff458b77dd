import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Gesture, Shortage, TournamentGame } from "../core";
import { Toned } from "../player/Caption";
import { Screen } from "../player/Screen";
import { goToEnd, stepWithin } from "../player/timeline";
import { Waiting } from "../player/Waiting";
import { numbersOption, setOptions } from "../state/modes";
import { isAwaitingReveal, reveal } from "../state/presenting";
import { tournamentDraft } from "../state/work";
import { Button } from "../ui/Button";
import { IconButton } from "../ui/Icon";
import type { Path } from "../ui/lazyTree";
import { classWords } from "../words/classroom";
import { searchWords } from "../words/search";
import { tournamentWords } from "../words/tournament";
import { Arena } from "./Arena";
import { stageCaption } from "./captions";
import { captionOf, GestureMark } from "./GestureMark";
import { editOrNotify, game, solving, verdict } from "./game";
import { MatchingView } from "./MatchingView";
import { MatchupCard } from "./MatchupCard";
import { demandText, endText } from "./reasons";

/** This many branchings start open. The rest wait to be asked for. */
const OPEN_AT_FIRST = 24;

/** Why the answer is 0, in a form that can be checked by eye. */
export function Why(): JSX.Element {
  const say = searchWords();
  if (isAwaitingReveal.value)
    return (
      <Screen
        class="single"
        caption={tournamentWords().canShe}
        actions={
          <Button class="primary" onClick={reveal}>
            {classWords().reveal}
          </Button>
        }
      >
        <MatchupCard lit={undefined} />
      </Screen>
    );
  if (!verdict.value) return <Waiting state={solving.value} />;
  const shortage = game.value.shortage();
  if (!verdict.value.winnable && !shortage) return <Branches solver={game.value} />;
  const { wins } = tournamentDraft.value;
  const raise = (
    <Button
      class={shortage ? undefined : "primary"}
      onClick={() => editOrNotify({ wins: String(wins + (shortage ? -1 : 1)) })}
    >
      {shortage ? say.lower : say.raise}
    </Button>
  );
  return (
    <Screen
      class={shortage ? "why" : "single"}
      caption={shortage ? say.shortage(shortage.useful.length, wins) : say.canWin}
      actions={raise}
    >
      {shortage && <Count shortage={shortage} />}
      <MatchupCard lit={undefined} />
    </Screen>
  );
}

function Count({ shortage: { thrown, useful } }: { shortage: Shortage }): JSX.Element {
  const say = searchWords();
  const group = (title: string, gestures: Gesture[]): JSX.Element => (
    <>
      <h2>
        {title} ({gestures.length})
      </h2>
      <ul class="row">
        {gestures.map((gesture) => (
          <li key={gesture}>
            <GestureMark gesture={gesture} /> {captionOf(gesture)}
          </li>
        ))}
      </ul>
    </>
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it
    <div class="card shortage" tabIndex={0}>
      {group(say.thrown, thrown)}
      {group(say.useful, useful)}
    </div>
  );
}

/** Breadth first, so that a small tree is all open and a large one shows its top. */
function firstOpen(solver: TournamentGame): Set<string> {
  const open: Path[] = [[]];
  for (const path of open) {
    if (open.length < OPEN_AT_FIRST)
      open.push(...[0, 1].map((next) => [...path, next]).filter((child) => !solver.examine(child).end));
  }
  return new Set(open.map(String));
}

function Branches({ solver }: { solver: TournamentGame }): JSX.Element {
  const say = searchWords();
  const open = useMemo(() => firstOpen(solver), [solver]);
  const [, redraw] = useState({});
  const chosen = numbersOption("taken");
  const examined = solver.examine(chosen);
  const last = chosen.length > 0 ? solver.lastStep(examined.throws) : 0;
  const frame = solver.frame(examined.throws, stepWithin(last));
  const [demand, { end }] = [examined.rounds.at(-1), examined];
  const conclusion =
    demand &&
    `${end?.kind === "bottleneck" ? say.wouldBe(demand.number, demand.wins) : demandText(demand)} ${end ? endText(end, examined.rounds) : say.goesOn}`;

  const branches = (parent: Path): JSX.Element => (
    <ul>
      {[0, 1].map((index) => {
        const path = [...parent, index];
        const { rounds, end } = solver.examine(path);
        const round = rounds.at(-1);
        const isOpen = open.has(String(path));
        const choose = (): void => {
          setOptions({ taken: path });
          goToEnd();
        };
        const toggle = (): void => {
          if (!open.delete(String(path))) open.add(String(path));
          redraw({});
        };
        return (
          <li key={index}>
            <div>
              {end ? (
                <b class="dead-end">✗</b>
              ) : (
                <IconButton
                  icon={isOpen ? "minus" : "plus"}
                  label={isOpen ? say.fold : say.open}
                  onClick={toggle}
                />
              )}
              <Button pressed={String(path) === String(chosen)} onClick={choose}>
                <Toned text={round ? demandText(round) : ""} />
                {end && <small>{endText(end, rounds)}</small>}
              </Button>
            </div>
            {isOpen && !end && branches(path)}
          </li>
        );
      })}
    </ul>
  );

  return (
    <Screen
      class="why"
      caption={
        !conclusion
          ? say.choose
          : frame.ending
            ? conclusion
            : frame.phase === "opening"
              ? say.replay
              : stageCaption(frame)
      }
      last={last}
      dwellMs={1500}
    >
      <section class="card" aria-label={say.reasons}>
        <h2>{say.reasons}</h2>
        <div class="outline">{branches([])}</div>
      </section>
      <div class="card search-stage">
        <Arena frame={frame} withScore />
        {demand && <MatchingView examined={examined} />}
      </div>
    </Screen>
  );
}

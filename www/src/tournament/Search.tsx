import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Branch, type Examined, type Method, tournamentListing } from "../core";
import { resultOf, task } from "../core/task";
import { Screen } from "../player/Screen";
import { goTo, stepWithin } from "../player/timeline";
import { choiceOption } from "../state/modes";
import { tournamentDraft } from "../state/work";
import { Choice } from "../ui/Choice";
import { CodePanel, notation } from "../ui/CodePanel";
import { classes } from "../ui/helpers";
import { lazyTree, locate } from "../ui/lazyTree";
import { Methods } from "../ui/Methods";
import { Pending } from "../ui/Pending";
import { TreeView } from "../ui/TreeView";
import { searchWords } from "../words/search";
import { Arena } from "./Arena";
import { markOf } from "./GestureMark";
import { game, nameOf } from "./game";
import { MatchingView } from "./MatchingView";
import { demandText, endText } from "./reasons";

const METHODS = ["permutations", "backtracking", "memo", "patterns"] as const satisfies Method[];
/** Steps past this can't be told apart in JavaScript. */
const LAST_EXACT = 2 ** 50;
const BADGES = { champion: "✗", tooFew: "✗", bottleneck: "✗", remembered: "↻", wasted: "" };

const counting = task("countWork", () => [tournamentDraft.value] as const);
const counted = resultOf(counting);

/** The four ways to solve it, as trees to step through. */
export function Search(): JSX.Element {
  const say = searchWords();
  const solver = game.value;
  const method = choiceOption("method", ["backtracking", ...METHODS]);
  const [beside, setBeside] = useState<"stage" | "code">("stage");
  const tree = useMemo(
    () => lazyTree(solver.searchRoot(method), (path) => solver.branchesUnder(method, path)),
    [solver, method],
  );
  const listing = useMemo(() => tournamentListing(method, notation.value), [method, notation.value]);
  const last = Math.min(tree.root.leave, LAST_EXACT);
  const step = stepWithin(last);
  const current = locate(tree, step);
  const examined = method === "patterns" ? solver.examine(current.path) : undefined;
  const throws = examined?.throws ?? current.node.throws;

  const { winnable, tries, rounds } = solver.searchWork(method);
  // The search stops at its first plan, so only the way back from that is left after it.
  const isPassingUp = winnable === true && last - step <= current.path.length;
  const [mark, caption] =
    step === 0
      ? ["start", say.opening[method]]
      : step === last
        ? [
            "finish",
            winnable === undefined || last === LAST_EXACT
              ? say.cut
              : say.finished(method, winnable, tries, rounds),
          ]
        : describe(current.node, step === current.node.enter, isPassingUp, examined);

  const most = Math.max(1, ...(counted.value ?? []).map((work) => work.rounds));
  const methods = METHODS.map((each, index) => {
    const work = counted.value?.[index];
    return {
      method: each,
      name: say.methods[each],
      count: work ? say.rounds(work.rounds, work.winnable !== undefined) : "…",
      share: work ? work.rounds / most : 0,
    };
  });

  return (
    <Screen class={`search show-${beside}`} caption={caption} last={last} dwellMs={1300}>
      <div class="card">
        <Methods methods={methods} chosen={method} />
        <Pending state={counting.value} />
        <TreeView tree={tree} step={step} current={current} draw={drawBranch} onStep={goTo} />
      </div>
      <div class="card search-stage">
        <Arena frame={solver.latestFrame(throws)} withScore />
        {examined && <MatchingView examined={examined} />}
      </div>
      <CodePanel lines={listing} running={mark} />
      <Choice label={say.beside} hideLabel value={beside} options={say.besides} onChange={setBeside} />
    </Screen>
  );
}

/** The running line's mark, and the sentence. */
function describe(
  { throws, wins, end }: Branch,
  isEntering: boolean,
  isPassingUp: boolean,
  examined: Examined | undefined,
): [string, string] {
  const say = searchWords();
  const demand = examined?.rounds.at(-1);
  const choice = demand
    ? demandText(demand)
    : say.tries(nameOf(throws.at(-1) ?? 0), end?.kind === "wasted" ? undefined : wins);
  if (!end) return isEntering ? ["try", choice] : isPassingUp ? ["won", say.passUp] : ["undo", say.undo];
  const marks = {
    champion: isPassingUp ? "won" : "dead",
    // Only the patterns method counts ahead. The others find their loop empty.
    tooFew: examined ? "dead" : "undo",
    bottleneck: "stuck",
    remembered: "remember",
    wasted: "dead",
  };
  return isEntering ? ["try", choice] : [marks[end.kind], endText(end, examined?.rounds)];
}

function drawBranch({ throws, wins, end, enter }: Branch): JSX.Element {
  const say = searchWords();
  const gesture = throws.at(-1);
  const isPlan = end?.kind === "champion" && end.player === "jiwoo";
  const isRound = enter > 0 && end?.kind !== "wasted";
  return (
    <g class={classes("choice", isRound && (wins ? "win" : "lose"))}>
      <rect x="-18" y="-18" width="36" height="36" rx={isRound && !wins ? 18 : 8} />
      <text>{enter === 0 ? "★" : gesture === undefined ? (wins ? say.win : say.lose) : markOf(gesture)}</text>
      {end && BADGES[end.kind] && (
        <g class={classes("node-badge", isPlan ? "plan" : end.kind)} transform="translate(16 -16)">
          <circle r="9" />
          <text>{isPlan ? "✓" : BADGES[end.kind]}</text>
        </g>
      )}
    </g>
  );
}

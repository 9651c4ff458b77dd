import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Branch, Method, SearchFrame } from "../../platform/core";
import { notation } from "../../platform/preferences";
import { resultOf } from "../../platform/store";
import { Button } from "../../ui/Button";
import { CodePanel } from "../../ui/CodePanel";
import { classes } from "../../ui/helpers";
import { lazyTree } from "../../ui/lazyTree";
import { Methods } from "../../ui/Methods";
import { Pending } from "../../ui/Pending";
import { Screen } from "../../ui/player/Screen";
import { TreeView } from "../../ui/TreeView";
import { useFrame } from "../../ui/useStore";
import { Arena } from "./Arena";
import { Face } from "./GestureMark";
import { type Tournament, useTournament } from "./game";
import { MatchingView } from "./MatchingView";
import { demandText, endText } from "./reasons";
import { searchWords } from "./words/search";

const METHODS = ["permutations", "backtracking", "memo", "patterns"] as const satisfies Method[];
const BADGES = { champion: "✗", tooFew: "✗", bottleneck: "✗", remembered: "↻", wasted: "" };

/** The four ways to solve it, as trees to step through. */
export function Search({ frame }: { frame: SearchFrame }): JSX.Element {
  const [say, game] = [searchWords(), useTournament()];
  const { method, root, path, branch, line, examined, stage } = frame;
  const gameLink = useFrame((shown) => shown.gameLink);
  const isInScene = useFrame(({ scene }) => scene !== undefined);
  const tree = useMemo(
    () => lazyTree(root, (at) => resultOf(game.query("branches", at)) ?? []),
    [game, gameLink, method],
  );
  const listing = useMemo(
    () => resultOf(game.query("listing", notation.value)) ?? [],
    [method, notation.value],
  );

  const counts = resultOf(frame.counts) ?? [];
  const most = Math.max(1, ...counts.map(({ work }) => work.rounds));
  const methods = METHODS.map((each) => {
    const work = counts.find((count) => count.method === each)?.work;
    return {
      method: each,
      name: say.methods[each],
      count: work ? say.rounds(work.rounds, work.winnable !== undefined) : "…",
      share: work ? work.rounds / most : 0,
    };
  });

  const matching = examined && <MatchingView examined={examined} />;
  const aside = (
    <>
      <div class="card search-stage">
        <Arena frame={stage} withScore />
      </div>
      <CodePanel lines={listing} running={line} />
    </>
  );
  return (
    <Screen class="search" caption={caption(game, frame)} dwellMs={1300} aside={aside}>
      <div class="card">
        <Methods
          methods={methods}
          chosen={method}
          onChoose={(next) => game.act({ search: { method: next } })}
        />
        <Pending task={frame.counts} />
        {game.view.value.preset === "three" && !isInScene && (
          <Button class="harder-game" onClick={() => game.edit({ preset: "five" })}>
            {say.tryHarder}
          </Button>
        )}
        <div class="tree-and-matching">
          <TreeView tree={tree} current={{ path, node: branch }} draw={drawBranch} />
          {matching}
        </div>
        {method !== "patterns" && <p class="hint tree-legend">{say.legend}</p>}
      </div>
    </Screen>
  );
}

function caption(game: Tournament, { method, event, branch, examined }: SearchFrame): string {
  const say = searchWords();
  switch (event.kind) {
    case "start":
      return say.opening[method];
    case "try": {
      const demand = examined?.rounds.at(-1);
      if (demand) return demandText(game, demand);
      return say.tries(
        game.nameOf(branch.throws.at(-1) ?? 0),
        branch.end?.kind === "wasted" ? undefined : branch.wins,
      );
    }
    case "stop":
      return endText(game, event.end, examined?.rounds);
    case "finish":
      return say.finished(method, event.isWinnable, event.tries, event.rounds);
    default:
      return say[event.kind];
  }
}

function drawBranch({ throws, wins, end, enter }: Branch): JSX.Element {
  const say = searchWords();
  const gesture = throws.at(-1);
  const isPlan = end?.kind === "champion" && end.player === "jiwoo";
  const isRound = enter > 0 && end?.kind !== "wasted";
  return (
    <g class={classes("choice", isRound && (wins ? "win" : "lose"))}>
      <rect x="-18" y="-18" width="36" height="36" rx={isRound && !wins ? 18 : 8} />
      {gesture === undefined ? (
        <text>{enter === 0 ? "★" : wins ? say.win : say.lose}</text>
      ) : (
        <Face gesture={gesture} radius={14.5} />
      )}
      {end && BADGES[end.kind] && (
        <g class={classes("node-badge", isPlan ? "plan" : end.kind)} transform="translate(16 -16)">
          <circle r="9" />
          <text>{isPlan ? "✓" : BADGES[end.kind]}</text>
        </g>
      )}
    </g>
  );
}

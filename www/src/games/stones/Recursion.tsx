import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Call, CallWalk, RecursionFrame, StoneMethod } from "../../platform/core";
import { resultOf } from "../../platform/store";
import { Button } from "../../ui/Button";
import { lazyTree } from "../../ui/lazyTree";
import { Methods } from "../../ui/Methods";
import { Screen } from "../../ui/player/Screen";
import { TreeView } from "../../ui/TreeView";
import { useFrame } from "../../ui/useStore";
import { Explosion } from "./Explosion";
import { useStones } from "./game";
import { StoneCode } from "./StoneCode";
import { Watch } from "./Watch";
import { recursionWords } from "./words/recursion";

const METHODS = ["recursion", "memo", "table"] as const satisfies StoneMethod[];
/** Offered where the tree is too large to draw. */
const DRAWABLE_PILE = 20;

/** Three ways to the same answer, racing on how much work they do. */
export function Recursion({ frame }: { frame: RecursionFrame }): JSX.Element {
  const [say, game] = [recursionWords(), useStones()];
  const { picture, method } = frame;
  if ("walk" in picture) return <Calls frame={frame} picture={picture} />;
  if (picture.kind === "table")
    return <Watch frame={picture.fill} heading={<Race frame={frame} work={picture.looks} />} />;
  const shrink = (
    <Button class="primary" onClick={() => game.edit({ pile: String(DRAWABLE_PILE) })}>
      {say.usePile(DRAWABLE_PILE)}
    </Button>
  );
  return (
    <Screen caption={say.tooLarge} actions={shrink} aside={<StoneCode method={method} />}>
      <div class="card">
        <Race frame={frame} work={Number.POSITIVE_INFINITY} />
      </div>
    </Screen>
  );
}

/** Every method, after as much work as the one on show has done. */
function Race({ frame: { method, totals }, work }: { frame: RecursionFrame; work: number }): JSX.Element {
  const [say, game] = [recursionWords(), useStones()];
  const methods = METHODS.map((each) => {
    const total = totals?.[each] ?? 0;
    const done = Math.min(work, total);
    const count = totals ? say.work[each === "table" ? "looks" : "calls"](done, total) : say.uncounted;
    return {
      method: each,
      name: say.methods[each],
      count,
      share: totals ? done / Math.max(totals.recursion, totals.table) : 0,
    };
  });
  return (
    <Methods
      methods={methods}
      chosen={method}
      onChoose={(next) => game.act({ recursion: { method: next } })}
    />
  );
}

interface CallsProps {
  frame: RecursionFrame;
  picture: Extract<RecursionFrame["picture"], { walk: CallWalk }>;
}

/** One screen for both pictures, so that the slider survives a drag from one to the other. */
function Calls({ frame, picture }: CallsProps): JSX.Element {
  const [say, game] = [recursionWords(), useStones()];
  const [{ method }, { walk }] = [frame, picture];
  const { root, call, event, calls, line } = walk;
  const isTree = picture.kind === "tree";
  const isCollapsed = !isTree && picture.isCollapsed;
  const isRunning = isTree && event.kind !== "start" && event.kind !== "finish";
  return (
    <Screen
      caption={isCollapsed ? say.collapsed(root.pile + 1) : caption(walk, method === "memo")}
      dwellMs={isTree ? 1000 : undefined}
      aside={<StoneCode method={method} running={line} values={isRunning ? `n = ${call.pile}` : ""} />}
    >
      <div class="card">
        <Race frame={frame} work={calls} />
        {isTree ? (
          <>
            <CallTree method={method} walk={walk} />
            <p class="hint tree-legend">{say.legend}</p>
          </>
        ) : (
          <>
            <Explosion isCollapsed={isCollapsed} />
            <Button
              class="primary collapse"
              onClick={() => game.act({ recursion: { collapse: !isCollapsed } })}
            >
              {isCollapsed ? say.explode : say.collapse}
            </Button>
          </>
        )}
      </div>
    </Screen>
  );
}

function CallTree({
  method,
  walk: { root, path, call },
}: {
  method: StoneMethod;
  walk: CallWalk;
}): JSX.Element {
  const game = useStones();
  const gameLink = useFrame((shown) => shown.gameLink);
  const tree = useMemo(
    () => lazyTree(root, (at) => resultOf(game.query("calls", at)) ?? []),
    [game, gameLink, method],
  );
  return <TreeView tree={tree} current={{ path, node: call }} draw={drawCall} />;
}

function caption(
  { call: { pile, outcome, repeat, hasChildren }, event, calls }: CallWalk,
  hasMemo: boolean,
): string {
  const say = recursionWords();
  switch (event.kind) {
    case "start":
      return say.opening[hasMemo ? "memo" : "recursion"](pile);
    case "call": {
      const call = say.calls(pile, event.caller);
      return repeat ? `${call} ${hasMemo ? say.inMemo : say.again}` : call;
    }
    case "remember":
      return say.remembers(pile, outcome);
    case "return":
      return say.returns(pile, outcome, hasChildren);
    case "finish":
      return say.finished(pile, outcome, calls);
  }
}

function drawCall({ pile, outcome, repeat }: Call, isDone: boolean): JSX.Element {
  return (
    <g class={isDone ? outcome : undefined}>
      <rect x="-18" y="-18" width="36" height="36" rx={isDone && outcome === "lose" ? 18 : 8} />
      <text>{pile}</text>
      {repeat && (
        <g class="node-badge" transform="translate(16 -16)">
          <circle r="9" />
          {/* ↻, drawn: a tree may have fifty, and text is slow to lay out. */}
          <path d="M-2.4-3.7A4.4 4.4 0 1 0 2.4-3.7M-5.4-4H-2V-.6" />
        </g>
      )}
    </g>
  );
}

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Call, StoneGame, StoneMethod } from "../core";
import { Screen } from "../player/Screen";
import { goTo, stepWithin } from "../player/timeline";
import { choiceOption } from "../state/modes";
import { Button } from "../ui/Button";
import { type LazyTree, type Located, lazyTree, locate } from "../ui/lazyTree";
import { Methods } from "../ui/Methods";
import { TreeView } from "../ui/TreeView";
import { recursionWords } from "../words/recursion";
import { editStones, type Solved } from "./game";
import { StoneCode } from "./StoneCode";
import { Watch } from "./Watch";

const METHODS = ["recursion", "memo", "table"] as const satisfies StoneMethod[];
/** Offered where the tree is too large to draw. */
const DRAWABLE_PILE = 20;

/** Three ways to the same answer, racing on how much work they do. */
export function Recursion({ solved }: { solved: Solved }): JSX.Element {
  const { game, lastStep } = solved;
  const say = recursionWords();
  const method = choiceOption("method", METHODS);
  const tree = useMemo(() => {
    const root = method === "table" ? undefined : game.firstCall(method === "memo");
    return root && lazyTree(root, (path) => game.callsUnder(method === "memo", path));
  }, [game, method]);

  if (tree) return <CallTree game={game} tree={tree} method={method} />;
  if (method === "table")
    return (
      <Watch
        solved={solved}
        heading={<Race game={game} method={method} work={game.looksBy(stepWithin(lastStep))} />}
      />
    );
  const shrink = (
    <Button class="primary" onClick={() => editStones(() => ({ pile: String(DRAWABLE_PILE) }))}>
      {say.usePile(DRAWABLE_PILE)}
    </Button>
  );
  return (
    <Screen class="with-side" caption={say.tooLarge} actions={shrink}>
      <div class="card">
        <Race game={game} method={method} work={Number.POSITIVE_INFINITY} />
      </div>
      <StoneCode method={method} />
    </Screen>
  );
}

/** Every method, after as much work as the one on show has done. */
function Race({ game, method, work }: { game: StoneGame; method: StoneMethod; work: number }): JSX.Element {
  const say = recursionWords();
  const totals = game.totals();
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
  return <Methods methods={methods} chosen={method} />;
}

function CallTree({
  game,
  tree,
  method,
}: {
  game: StoneGame;
  tree: LazyTree<Call>;
  method: StoneMethod;
}): JSX.Element {
  const say = recursionWords();
  const last = tree.root.leave + 1;
  const step = stepWithin(last);
  const current = locate(tree, step);
  const { node, line } = current;
  // Each step so far entered a call or left one, and those not left are on the stack.
  const stack = step === 0 || step === last ? 0 : line.length - Number(step === node.leave);
  const calls = (Math.min(step, last - 1) + stack) / 2;
  const [mark, caption] =
    step === 0
      ? ["start", say.opening[method === "memo" ? "memo" : "recursion"](node.pile)]
      : step === last
        ? ["finish", say.finished(node.pile, node.outcome, calls)]
        : describe(current, step, method === "memo");
  return (
    <Screen class="with-side" caption={caption} last={last} dwellMs={1000}>
      <div class="card">
        <Race game={game} method={method} work={calls} />
        <TreeView tree={tree} step={step} current={current} draw={drawCall} onStep={goTo} />
        <p class="hint">{say.legend}</p>
      </div>
      <StoneCode method={method} running={mark} values={stack > 0 ? `n = ${node.pile}` : ""} />
    </Screen>
  );
}

/** The running line's mark, and the sentence. */
function describe({ node, line }: Located<Call>, step: number, hasMemo: boolean): [string, string] {
  const say = recursionWords();
  const caller = line.at(-2)?.pile;
  if (step === node.enter) {
    const call = say.calls(node.pile, caller);
    return [
      caller === undefined ? "call" : "look",
      node.repeat ? `${call} ${hasMemo ? say.inMemo : say.again}` : call,
    ];
  }
  return hasMemo && node.repeat
    ? ["remember", say.remembers(node.pile, node.outcome)]
    : ["decide", say.returns(node.pile, node.outcome, node.hasChildren)];
}

function drawCall({ pile, outcome, repeat }: Call, isDone: boolean): JSX.Element {
  return (
    <g class={isDone ? outcome : undefined}>
      <rect x="-18" y="-18" width="36" height="36" rx={isDone && outcome === "lose" ? 18 : 8} />
      <text>{pile}</text>
      {repeat && (
        <g class="node-badge" transform="translate(16 -16)">
          <circle r="9" />
          <text>↻</text>
        </g>
      )}
    </g>
  );
}

import type { ComponentChildren, JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { treeWords } from "../words/tree";
import { classes } from "./helpers";
import { IconButton } from "./Icon";
import type { LazyTree, Path, Visit } from "./lazyTree";
import { usePicture } from "./pictures";
import { boundsOf, branchTo, bringIntoView, fit, isSmall, layOut, type Placed, SPACING } from "./treeLayout";
import { useDrawing } from "./useDrawing";
import { SMALLEST_SCALE, usePanZoom } from "./usePanZoom";
import type { Size } from "./useSize";
import { useFrame, useStore } from "./useStore";

/** The view zooms out by itself no further than this. */
const LEGIBLE = 0.62;
/** Or this, to show a small tree whole before and after its walk. */
const OUTLINE = 0.22;
/** A ring with a minus sign. */
const FOLD = "M-7 26a7 7 0 0 0 14 0a7 7 0 0 0-14 0m4 0h6";

const isFold = (target: EventTarget | null): boolean =>
  target instanceof Element && target.matches(".node-fold");

interface Props<Node extends Visit> {
  tree: LazyTree<Node>;
  /** Where the walk is. */
  current: { path: Path; node: Node };
  /** Draws a node round the origin, within about 20 either way. */
  draw: (node: Node, isDone: boolean) => ComponentChildren;
}

/** A walk through a tree. A click on a node goes to it, and a click under it folds or opens it. */
export function TreeView<Node extends Visit>({ tree, current, draw }: Props<Node>): JSX.Element {
  const [say, { player }] = [treeWords(), useStore()];
  const [step, isAnswerHidden] = [useFrame((frame) => frame.step), useFrame((frame) => frame.isAnswerHidden)];
  const onStep = (to: number): void => player.go({ to });
  const { size, pane } = useDrawing();
  const { view, redraw, zoomBy, onKeyDown } = usePanZoom(pane.ref, size);
  const [folding, setFolding] = useState({ tree, open: {} as Record<string, boolean> });
  const chosen = folding.tree === tree ? folding.open : undefined;
  const here = String(current.path);

  const nodes = useMemo(() => layOut(tree, current.path, chosen), [tree, here, chosen]);

  const focus = nodes.find(({ data }) => String(data.path) === here);
  const seen = useRef<{ tree?: LazyTree<Node>; size?: Size; focus?: Placed<Node>; least?: number }>(
    {},
  ).current;
  const isWalking = step >= tree.root.enter && step < tree.root.leave;
  const least = isWalking || !isSmall(tree) || isAnswerHidden ? LEGIBLE : OUTLINE;
  if (seen.tree !== tree || seen.size !== size || seen.least !== least) fit(view, nodes, size, least);
  if (focus && (seen.focus !== focus || seen.size !== size)) bringIntoView(view, nodes, focus, size);
  Object.assign(seen, { tree, size, focus, least });

  const toggle = ({ data: { node, path, isOpen } }: Placed<Node>): void => {
    setFolding({ tree, open: { ...chosen, [String(path)]: !isOpen } });
    // The walk can't stay inside what is folded away.
    if (isOpen && step > node.enter && step < node.leave) onStep(node.leave);
  };
  const isWithin = (at: number, start: number, length: number): boolean =>
    Math.abs(start + at * view.scale - length / 2) < length / 2 + SPACING[1] * view.scale;
  // What is still to come would give the answer away.
  const known = isAnswerHidden
    ? nodes.filter(({ data }) => data.node.enter <= Math.max(step, tree.root.enter))
    : nodes;
  const inRows = known.filter(({ y }) => size.height > 0 && isWithin(y, view.y, size.height));
  const state = ({ data: { node } }: Placed<Node>): string =>
    step < node.enter ? "future" : step > node.leave ? "past" : "open";

  const drawing = (branching: Placed<Node>[], shown: Placed<Node>[]): JSX.Element => (
    <>
      {/* One path for each state, since a node may have a hundred branches. */}
      {["future", "past", "open"].map((each) => (
        <path
          key={each}
          class={`branch ${each}`}
          d={branching
            .filter((placed) => state(placed) === each)
            .map(branchTo)
            .join("")}
        />
      ))}
      {shown.map((placed, index) => (
        // biome-ignore lint/a11y/noStaticElementInteractions: the keys do the same through the player and the fold button
        <g
          // Not by path: a jump would then make every node afresh.
          key={index}
          class={`node ${state(placed)}`}
          transform={`translate(${placed.x} ${placed.y})`}
          onClick={({ target }) => (isFold(target) ? toggle(placed) : onStep(placed.data.node.enter))}
        >
          {placed === focus && step >= tree.root.enter && <circle class="node-halo" r="26" />}
          {draw(placed.data.node, step >= placed.data.node.leave)}
          {placed.data.node.hasChildren && view.scale >= LEGIBLE && (
            <path class="node-fold" d={placed.data.isOpen ? FOLD : `${FOLD}m-3-3v6`} />
          )}
        </g>
      ))}
    </>
  );
  usePicture("tree", () => (
    <svg class="tree" viewBox={boundsOf(known).join(" ")} aria-hidden="true">
      {drawing(known, known)}
    </svg>
  ));

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys from its buttons
    <div class={classes("drawing tree", least === OUTLINE && "whole")} {...pane} onKeyDown={onKeyDown}>
      <svg role="img" aria-label={say.tree}>
        <g transform={`translate(${view.x} ${view.y}) scale(${view.scale})`}>
          {drawing(
            inRows,
            inRows.filter(({ x }) => isWithin(x, view.x, size.width)),
          )}
        </g>
      </svg>
      <div class="tree-tools">
        <IconButton
          icon="skip"
          label={say.skip}
          disabled={step >= current.node.leave}
          onClick={() => onStep(current.node.leave)}
        />
        <IconButton
          icon="fold"
          label={say.fold}
          disabled={!current.node.hasChildren}
          onClick={() => focus && toggle(focus)}
        />
        <IconButton icon="minus" label={say.zoomOut} repeats onClick={() => zoomBy(1 / 1.4)} />
        <IconButton icon="plus" label={say.zoomIn} repeats onClick={() => zoomBy(1.4)} />
        <IconButton
          icon="fit"
          label={say.fit}
          onClick={() => {
            fit(view, nodes, size, SMALLEST_SCALE);
            redraw();
          }}
        />
      </div>
    </div>
  );
}

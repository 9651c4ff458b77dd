import { type HierarchyPointNode, hierarchy, tree as tidyTree } from "d3-hierarchy";
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { treeWords } from "../words/tree";
import { clamp, classes } from "./helpers";
import { IconButton } from "./Icon";
import type { LazyTree, Located, Path, Visit } from "./lazyTree";
import { usePanZoom, type View } from "./usePanZoom";
import { type Size, useSize } from "./useSize";

/** A tree of fewer steps than this starts wholly open. A larger one opens only along the walk. */
const SMALL_TREE = 140;
const SPACING: [number, number] = [52, 66];
const MARGIN = 40;
/** The view zooms out by itself no further than this. */
const LEGIBLE = 0.5;

interface Item<Node> {
  node: Node;
  path: Path;
  isOpen: boolean;
}
type Placed<Node> = HierarchyPointNode<Item<Node>>;

interface Props<Node extends Visit> {
  tree: LazyTree<Node>;
  step: number;
  current: Located<Node>;
  /** Draws a node round the origin, within about 20 either way. */
  draw: (node: Node, isDone: boolean) => ComponentChildren;
  onStep: (step: number) => void;
}

/** A walk through a tree. A click on a node goes to it, and a click under it folds or opens it. */
export function TreeView<Node extends Visit>({
  tree,
  step,
  current,
  draw,
  onStep,
}: Props<Node>): JSX.Element {
  const say = treeWords();
  const pane = useRef<HTMLDivElement>(null);
  const size = useSize(pane);
  const { view, redraw, zoom, wasDragged, handlers } = usePanZoom();
  const [folding, setFolding] = useState({ tree, open: {} as Record<string, boolean> });
  const chosen = folding.tree === tree ? folding.open : undefined;
  const here = String(current.path);

  const nodes = useMemo(() => {
    const item = (node: Node, path: Path): Item<Node> => {
      const isOnWalk = path.every((index, depth) => current.path[depth] === index);
      const isAbove = isOnWalk && path.length < current.path.length;
      return {
        node,
        path,
        isOpen:
          node.hasChildren &&
          (isAbove || (chosen?.[String(path)] ?? (isOnWalk || tree.root.leave < SMALL_TREE))),
      };
    };
    const root = hierarchy(item(tree.root, []), ({ path, isOpen }) =>
      isOpen ? tree.children(path).map((node, index) => item(node, [...path, index])) : null,
    );
    return tidyTree<Item<Node>>()
      .nodeSize(SPACING)
      .separation((a, b) => (a.parent === b.parent ? 1 : 1.15))(root)
      .descendants();
  }, [tree, here, chosen]);

  const focus = nodes.find(({ data }) => String(data.path) === here);
  const seen = useRef<{ tree?: LazyTree<Node>; size?: Size; focus?: Placed<Node> }>({}).current;
  if (seen.tree !== tree || seen.size !== size) fit(view, nodes, size, LEGIBLE);
  if (focus && (seen.focus !== focus || seen.size !== size)) bringIntoView(view, focus, size);
  Object.assign(seen, { tree, size, focus });

  const toggle = ({ data: { node, path, isOpen } }: Placed<Node>): void => {
    setFolding({ tree, open: { ...chosen, [String(path)]: !isOpen } });
    // The walk can't stay inside what is folded away.
    if (isOpen && step > node.enter && step < node.leave) onStep(node.leave);
  };
  const isNear = ({ x, y }: Placed<Node>): boolean =>
    Math.abs(view.x + x * view.scale - size.width / 2) < size.width &&
    Math.abs(view.y + y * view.scale - size.height / 2) < size.height;
  const shown = nodes.filter((placed) => isNear(placed) || (placed.parent && isNear(placed.parent)));
  const state = ({ data: { node } }: Placed<Node>): string =>
    step < node.enter ? "future" : step > node.leave ? "past" : "open";
  const zoomBy = (factor: number) => (): void => zoom(factor, size.width / 2, size.height / 2);

  return (
    <div class="tree" ref={pane} {...handlers}>
      <svg role="img" aria-label={say.tree}>
        <g transform={`translate(${view.x} ${view.y}) scale(${view.scale})`}>
          {shown.map(
            (placed) =>
              placed.parent && (
                <path
                  key={String(placed.data.path)}
                  class={`branch ${state(placed)}`}
                  d={branch(placed.parent, placed)}
                />
              ),
          )}
          {shown.map((placed) => (
            <g
              key={`at ${placed.data.path}`}
              class={classes("node", state(placed), placed === focus && step >= tree.root.enter && "current")}
              transform={`translate(${placed.x} ${placed.y})`}
            >
              <circle class="node-halo" r="26" />
              {/* biome-ignore lint/a11y/noStaticElementInteractions: the keys do the same through the player */}
              <g onClick={() => wasDragged() || onStep(placed.data.node.enter)}>
                {draw(placed.data.node, step >= placed.data.node.leave)}
              </g>
              {placed.data.node.hasChildren && (
                // biome-ignore lint/a11y/noStaticElementInteractions: the keys do the same through the fold button
                <g class="node-fold" onClick={() => wasDragged() || toggle(placed)}>
                  <circle cy="26" r="7" />
                  <path d={placed.data.isOpen ? "M-3 26h6" : "M-3 26h6m-3-3v6"} />
                </g>
              )}
            </g>
          ))}
        </g>
      </svg>
      <div class="tree-tools">
        <IconButton
          icon="skip"
          label={say.skip}
          idle={step >= current.node.leave}
          onClick={() => onStep(current.node.leave)}
        />
        <IconButton
          icon="fold"
          label={say.fold}
          idle={!current.node.hasChildren}
          onClick={() => focus && toggle(focus)}
        />
        <IconButton icon="minus" label={say.zoomOut} onClick={zoomBy(1 / 1.4)} />
        <IconButton icon="plus" label={say.zoomIn} onClick={zoomBy(1.4)} />
        <IconButton
          icon="fit"
          label={say.fit}
          onClick={() => {
            fit(view, nodes, size, 0.08);
            redraw();
          }}
        />
      </div>
    </div>
  );
}

function branch(from: { x: number; y: number }, to: { x: number; y: number }): string {
  return `M${from.x} ${from.y + 18}C${from.x} ${from.y + 44} ${to.x} ${to.y - 44} ${to.x} ${to.y - 18}`;
}

function fit(view: View, nodes: { x: number; y: number }[], { width, height }: Size, smallest: number): void {
  const xs = nodes.map(({ x }) => x);
  const [left, right, bottom] = [Math.min(...xs), Math.max(...xs), Math.max(...nodes.map(({ y }) => y))];
  view.scale = clamp(
    Math.min(width / (right - left + 2 * MARGIN), height / (bottom + 2 * MARGIN)),
    smallest,
    1.1,
  );
  view.x = (width - (left + right) * view.scale) / 2;
  view.y = MARGIN * view.scale;
}

function bringIntoView(
  view: View,
  { x, y, children }: { x: number; y: number; children?: unknown },
  { width, height }: Size,
): void {
  const margin = 30 * view.scale;
  if (Math.abs(view.x + x * view.scale - width / 2) > width / 2 - margin) view.x = width / 2 - x * view.scale;
  view.y = clamp(
    view.y,
    margin - y * view.scale,
    height - margin - (y + (children ? SPACING[1] : 0)) * view.scale,
  );
}

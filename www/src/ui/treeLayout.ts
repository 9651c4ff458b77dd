// Where a tree's nodes go, and which part of them is in view.

import { type HierarchyPointNode, hierarchy, tree as tidyTree } from "d3-hierarchy";
import { clamp } from "./helpers";
import type { LazyTree, Path, Visit } from "./lazyTree";
import type { View } from "./usePanZoom";
import type { Size } from "./useSize";

/** A tree of fewer steps than this starts wholly open. A larger one opens only along the walk. */
const SMALL_TREE = 140;
export const SPACING: [number, number] = [52, 66];
const MARGIN = 40;
const NARROWEST = 480;
const WIDE_ROW = 12;
/** The buttons cover this much of the bottom. */
const TOOLS = 36;

interface Item<Node> {
  node: Node;
  path: Path;
  isOpen: boolean;
}
export type Placed<Node> = HierarchyPointNode<Item<Node>>;

export const isSmall = (tree: LazyTree<Visit>): boolean => tree.root.leave < SMALL_TREE;

/** `chosen` says, by path, what the user has opened or folded. */
export function layOut<Node extends Visit>(
  tree: LazyTree<Node>,
  walk: Path,
  chosen?: Record<string, boolean>,
): Placed<Node>[] {
  const item = (node: Node, path: Path): Item<Node> => {
    const isOnWalk = path.every((index, depth) => walk[depth] === index);
    const isAbove = isOnWalk && path.length < walk.length;
    return {
      node,
      path,
      isOpen: node.hasChildren && (isAbove || (chosen?.[String(path)] ?? (isOnWalk || isSmall(tree)))),
    };
  };
  const root = hierarchy(item(tree.root, []), ({ path, isOpen }) =>
    isOpen ? tree.children(path).map((node, index) => item(node, [...path, index])) : null,
  );
  const placed = tidyTree<Item<Node>>()
    .nodeSize(SPACING)
    .separation((a, b) => (a.parent === b.parent ? 1 : 1.15))(root);
  straighten(placed, walk);
  return placed.descendants();
}

/** Slides each wide row of the walk under its parent, which would otherwise be far out of view. */
function straighten<Node>(root: Placed<Node>, path: Path): void {
  let parent = root;
  for (const index of path) {
    const [siblings = [], child] = [parent.children, parent.children?.[index]];
    // With a second family open, there is no room to slide.
    if (!child || siblings.some((other) => other !== child && other.children)) return;
    if (siblings.length > WIDE_ROW) {
      const slide = parent.x - child.x;
      for (const below of parent.descendants().slice(1)) below.x += slide;
    }
    parent = child;
  }
}

export function branchTo<Node>({ parent: from, x, y }: Placed<Node>): string {
  return from ? `M${from.x} ${from.y + 18}C${from.x} ${from.y + 44} ${x} ${y - 44} ${x} ${y - 18}` : "";
}

/** With a margin round the nodes, and never so narrow that a few would be drawn huge. */
export function boundsOf(
  nodes: { x: number; y: number }[],
): [x: number, y: number, width: number, height: number] {
  const xs = nodes.map(({ x }) => x);
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const width = Math.max(NARROWEST, right - left + 2 * MARGIN);
  return [(left + right - width) / 2, -MARGIN, width, Math.max(...nodes.map(({ y }) => y)) + 2 * MARGIN];
}

export function fit(
  view: View,
  nodes: { x: number; y: number }[],
  { width, height }: Size,
  smallest: number,
): void {
  const xs = nodes.map(({ x }) => x);
  const [left, right, bottom] = [Math.min(...xs), Math.max(...xs), Math.max(...nodes.map(({ y }) => y))];
  view.scale = clamp(
    Math.min(width / (right - left + 2 * MARGIN), (height - TOOLS) / (bottom + 2 * MARGIN)),
    smallest,
    clamp(height / 320, 1.1, 2),
  );
  view.x = (width - (left + right) * view.scale) / 2;
  view.y = MARGIN * view.scale;
}

/** With the node above it, which a caption often names too. */
export function bringIntoView<Node>(
  view: View,
  nodes: Placed<Node>[],
  focus: Placed<Node>,
  { width, height }: Size,
): void {
  const { scale } = view;
  const [margin, parent] = [30 * scale, focus.parent ?? focus];
  const isBeyond = (x: number): boolean => Math.abs(view.x + x * scale - width / 2) > width / 2 - margin;
  const bothFit = Math.abs(parent.x - focus.x) * scale <= width - 2 * margin;
  const otherX = bothFit ? parent.x : focus.x;
  if (isBeyond(focus.x) || isBeyond(otherX)) {
    // In the middle, unless that would leave one side empty while the other is cut off.
    const xs = nodes.map(({ x }) => x * scale);
    const flush = [margin - Math.min(...xs), width - margin - Math.max(...xs)];
    view.x = clamp((width - (focus.x + otherX) * scale) / 2, Math.min(...flush), Math.max(...flush));
  }
  const lowest = focus.y + (focus.children ? SPACING[1] : 0);
  view.y = clamp(
    Math.max(view.y, margin - parent.y * scale),
    margin - focus.y * scale,
    height - TOOLS - margin - lowest * scale,
  );
}

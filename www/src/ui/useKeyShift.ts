import { useRef } from "preact/hooks";

/**
 * What to take from each of the items `first..end` of a long list, to get its key. An item keeps its
 * element while it is in view. After a jump the new items take over the old ones' elements, which is
 * cheaper than making them.
 */
export function useKeyShift(first: number, end: number): number {
  const last = useRef({ first, shift: 0 });
  const moved = first - last.current.first;
  const shift = last.current.shift + (2 * Math.abs(moved) > end - first ? moved : 0);
  last.current = { first, shift };
  return shift;
}

import type { Box, Diagram } from "./diagram.ts";
import { type Size, sizeOf, type Spot } from "./measures.ts";

/** From the line that runs down a column to the boxes that hang on it. */
const BRANCH_LENGTH = 12;
const GAP = 8;

/** `x` and `y` are the top left corner. */
export type PlacedBox = Box & Spot & Size;

/** What the layout moves as one: a box, or sisters one below the other beside a shared line. */
export interface Column extends Size {
  /** Placed from the column's own corner. */
  readonly boxes: readonly PlacedBox[];
}

/**
 * Side by side, a world's classes are wider than any screen. So sisters whose only line is the one
 * to their parent go into columns, each no higher than `maxHeight`.
 */
export function columnsOf({ boxes, links }: Diagram, maxHeight: number): Column[] {
  const columns: Box[][] = [];
  const openColumns = new Map<string, Box[]>();
  for (const box of boxes) {
    const { name } = box.info;
    const [link, another] = links.filter(({ from, to }) => from === name || to === name);
    const isLeaf = link?.from === name && link.kind !== "holds" && another === undefined;
    const open = isLeaf ? openColumns.get(link.to) : undefined;
    if (open && columnOf([...open, box]).height <= maxHeight) open.push(box);
    else {
      columns.push([box]);
      if (isLeaf) openColumns.set(link.to, columns.at(-1)!);
    }
  }
  return columns.map(columnOf);
}

function columnOf(sisters: readonly Box[]): Column {
  const x = sisters.length > 1 ? BRANCH_LENGTH : 0;
  const width = Math.max(...sisters.map((box) => sizeOf(box).width));
  let bottom = -GAP;
  const boxes = sisters.map((box) => {
    const [y, { height }] = [bottom + GAP, sizeOf(box)];
    bottom = y + height;
    return { ...box, x, y, width, height };
  });
  return { boxes, width: x + width, height: bottom };
}

import type { Point } from "../../../scenes/geometry.ts";
import type { Binding, Heap } from "../../../xray/heap.ts";
import type { Hierarchy } from "../../../xray/hierarchy.ts";

export const ROW_HEIGHT = 22;
export const PADDING = 8;
const LETTER_WIDTH = 8.5;
const COLUMN_GAP = 56;
const BOX_GAP = 12;
const MAX_LETTERS = 26;

export interface Row {
  readonly name: string;
  /** Empty where an arrow stands for the value. */
  readonly text: string;
  readonly target?: number;
}

export interface HeapBox extends Point {
  readonly title: string;
  readonly width: number;
  readonly height: number;
  readonly rows: readonly Row[];
}

export interface HeapGeometry {
  readonly scopes: readonly HeapBox[];
  /** In the heap's order, so that a row's `target` is a place in this list. */
  readonly objects: readonly HeapBox[];
  readonly width: number;
  readonly height: number;
}

/** Variables go on the left, and each object one column to the right of what first points to it. */
export function layOutHeap({ scopes, objects }: Heap, hierarchy: Hierarchy): HeapGeometry {
  const rowsOf = (bindings: readonly Binding[], className = ""): Row[] =>
    bindings.map(({ name, value, target }) => {
      const type = hierarchy.versionsOf(className, name).at(-1)?.type;
      return {
        name: cut(name),
        text: target === undefined ? cut(hierarchy.wordsFor(value, type)) : "",
        target,
      };
    });
  const unplaced = [
    ...scopes.map(({ title, bindings }) => ({
      column: 0,
      title: cut(title),
      rows: rowsOf(bindings),
    })),
    ...objects.map(({ value, depth, bindings, isCut }) => ({
      column: depth + 1,
      title: cut(value.text),
      rows: [...rowsOf(bindings, value.className), ...isCut ? [{ name: "…", text: "" }] : []],
    })),
  ];
  const placed = new Map<object, HeapBox>();
  let [x, height] = [PADDING, 0];
  for (const column of Map.groupBy(unplaced, ({ column }) => column).values()) {
    const letters = column.flatMap((
      { title, rows },
    ) => [title.length, ...rows.map(({ name, text }) => name.length + text.length + 3)]);
    const width = Math.max(...letters) * LETTER_WIDTH + 2 * PADDING;
    let y = PADDING;
    for (const box of column) {
      placed.set(box, { ...box, x, y, width, height: (box.rows.length + 1) * ROW_HEIGHT });
      y += placed.get(box)!.height + BOX_GAP;
    }
    [x, height] = [x + width + COLUMN_GAP, Math.max(height, y)];
  }
  const boxes = unplaced.map((box) => placed.get(box)!);
  return {
    scopes: boxes.slice(0, scopes.length),
    objects: boxes.slice(scopes.length),
    width: x,
    height,
  };
}

/** An SVG path from a row's dot to the title of its object. One that points back comes in from the right. */
export function arrowFrom(start: Point, { x, y, width }: HeapBox): string {
  const isForward = x > start.x;
  const end = { x: isForward ? x : x + width, y: y + ROW_HEIGHT / 2 };
  const bend = COLUMN_GAP * 0.8;
  return `M${start.x} ${start.y}C${start.x + bend} ${start.y} ${
    end.x + (isForward ? -bend : bend)
  } ${end.y} ${end.x} ${end.y}`;
}

function cut(text: string): string {
  return text.length > MAX_LETTERS ? `${text.slice(0, MAX_LETTERS - 1)}…` : text;
}

import { assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { Board, MAX_EDITED_ROWS } from "../../../src/app/screens/shadowlife/editor/board.ts";
import { Editor, ERASE, SELECT } from "../../../src/app/screens/shadowlife/editor/editor.ts";
import type { Row } from "../../../src/worlds/shadowlife/mod.ts";
import { rowsFrom } from "../../worlds/shadowlife/sketch.ts";

const PALETTE = ["Tree", "Pad", "Fence", "Thief"];
const tile = (x: number, y: number) => ({ x: x * 64, y: y * 64 });

function editing(rows: readonly Row[]) {
  const page = { saved: rows, refusal: "" };
  const host = {
    save: (saved: readonly Row[]) => page.saved = saved,
    keepTyped: () => {},
    refuse: (reason: string) => page.refusal = reason,
  };
  const editor = new Editor(new Board(rows, PALETTE), host, { rows: [] }, tile(0, 0));
  const use = (tool: string, ...[first, ...rest]: [number, number][]) => {
    editor.choose(tool);
    editor.press(tile(...first));
    for (const next of rest) editor.drag(tile(...next));
    editor.release();
  };
  return { editor, use, page };
}

Deno.test("painting replaces like with like in its row, unless it stacks", () => {
  const { editor, use, page } = editing(rowsFrom("Tree 0,0 Fence 1,0"));
  use("Pad", [0, 0]);
  use("Thief", [0, 0]);
  editor.toggleStacking();
  use("Thief", [0, 0]);
  assertEquals(page.saved, rowsFrom("Pad 0,0 Fence 1,0 Thief 0,0 Thief 0,0"));
});

Deno.test("a quick stroke leaves no gaps, and is one step of undo", () => {
  const { editor, use, page } = editing([]);
  use("Fence", [0, 0], [3, 0]);
  assertEquals(page.saved, rowsFrom("Fence 0,0 Fence 1,0 Fence 2,0 Fence 3,0"));
  editor.undo();
  assertEquals(page.saved, []);
});

Deno.test("erasing takes the newest actor off a tile", () => {
  const { use, page } = editing(rowsFrom("Tree 0,0 Pad 0,0 Fence 1,0"));
  use(ERASE, [0, 0]);
  assertEquals(page.saved, rowsFrom("Tree 0,0 Fence 1,0"));
});

Deno.test("a moved selection keeps its rows and offsets, and picks up nothing on its way", () => {
  const { use, page } = editing(rowsFrom("Tree 1,0 Fence 1,1 Pad 2.25,0"));
  use(SELECT, [0, 0], [2, 0]);
  use(SELECT, [1, 0], [1, 1], [1, 2]);
  assertEquals(page.saved, rowsFrom("Tree 1,2 Fence 1,1 Pad 2.25,2"));
});

Deno.test("what is copied is pasted at the cursor, after all other rows", () => {
  const { editor, page } = editing(rowsFrom("Pad 1,0 Tree 0,0"));
  editor.moveCursor(tile(1, 0), true);
  editor.copy();
  editor.moveCursor(tile(3, 5), false);
  editor.paste();
  assertEquals(page.saved, rowsFrom("Pad 1,0 Tree 0,0 Pad 5,5 Tree 4,5"));
});

Deno.test("a change past a limit or outside the palette is refused whole", () => {
  const full = Array(MAX_EDITED_ROWS).fill({ kind: "Pad", x: 0, y: 0 });
  const { editor, use, page } = editing(full);
  use("Tree", [1, 1]);
  assertEquals(page, { saved: full, refusal: "The editor holds 5,000 actors." });
  editor.replaceAll(rowsFrom("Tree 0,0 Pool 0,0"));
  assertEquals(page, { saved: full, refusal: "This puzzle allows no Pool." });
});

Deno.test("any edits can all be undone, and all redone", async () => {
  const place = fc.tuple(fc.nat(3), fc.nat(3));
  const gesture = fc.tuple(fc.constantFrom(...PALETTE, ERASE, SELECT), place, place);
  await fc.assert(
    fc.property(fc.array(gesture), (gestures) => {
      const start = rowsFrom("Tree 1,1 Thief 2,2");
      const { editor, use, page } = editing(start);
      for (const [tool, from, to] of gestures) use(tool, from, to);
      const end = page.saved;
      while (editor.board.canUndo) editor.undo();
      assertEquals(page.saved, start);
      while (editor.board.canRedo) editor.redo();
      assertEquals(page.saved, end);
    }),
    { seed: 1 },
  );
});

Deno.test("typing is one step of undo, and a mistake in it holds the board still", () => {
  const { editor, use, page } = editing([]);
  for (const text of ["Tree,0,", "Tree,0,6", "Tree,0,64", "Tree,0,64\nPda,0,0"]) editor.type(text);
  use("Fence", [3, 3]);
  assertEquals(page.saved, rowsFrom("Tree 0,1"));
  assertEquals([editor.mistake?.startsWith("Line 2"), page.refusal.includes("fix")], [true, true]);
  editor.discardTyped();
  editor.undo();
  assertEquals([page.saved, editor.typed], [[], undefined]);
});

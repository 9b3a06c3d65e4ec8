import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { PUZZLES } from "../../../src/app/screens/shadowlife/puzzles.ts";
import { judge } from "../../../src/app/screens/shadowlife/verdict.ts";
import { rowsFrom } from "../../worlds/shadowlife/sketch.ts";

const SOLUTIONS: Record<string, string> = {
  "three-fruit": "Gatherer 6,2 Fence 0,2",
  "clean-sweep": "Thief 4,4 SignUp 4,5 SignLeft 8,5 Fence 4,0",
  "moving-house": "Thief 2,4 SignRight 2,2 Pad 3,2 SignLeft 8,5 SignUp 2,5 Fence 4,4",
  "double": `Thief 4,4 GoldenTree 8,3 SignRight 8,4 SignUp 10,4 SignLeft 10,2 SignLeft 8,0
    SignDown 2,0 SignRight 2,5 SignUp 4,5 Fence 4,1`,
  "fair-shares": `Thief 5,5 SignLeft 8,6 SignUp 2,6 SignRight 2,2 SignDown 3,4 SignRight 3,5
    SignUp 5,5 Fence 5,0 Fence 10,2`,
  "add": `Thief 3,4 SignLeft 6,5 SignUp 3,5 Fence 3,1
    Thief 6,2 SignRight 6,1 SignDown 9,1 Fence 9,5`,
};

for (const puzzle of PUZZLES) {
  const solution = rowsFrom(SOLUTIONS[puzzle.id]);

  Deno.test(`"${puzzle.title}" can be solved`, () => {
    assertEquals(judge(puzzle, solution).filter(({ passed }) => !passed), []);
  });

  Deno.test(`"${puzzle.title}" needs every piece of its solution`, () => {
    solution.forEach((piece, index) => {
      const verdicts = judge(puzzle, solution.toSpliced(index, 1));
      assert(verdicts.some(({ passed }) => !passed), `passed with no ${piece.kind}`);
    });
  });
}

Deno.test("a design that fits one input fails the others, and is told what it made", () => {
  const threeThieves = rowsFrom("Thief 4,3 Thief 4,4 Thief 4,5 Fence 4,0 Fence 8,5");
  const verdicts = judge(PUZZLES[1], threeThieves);
  assertEquals(verdicts[0].passed, true);
  assertEquals(verdicts[3], { passed: false, reason: "got 9, 3; wanted 0, 12" });
});

Deno.test("a design may use only the puzzle's palette, and is cut short if it runs wild", () => {
  assertStringIncludes(judge(PUZZLES[1], rowsFrom("Tree 0,0"))[0].reason, "no Tree");
  const wild = "Pool 0,0 SignUp 0,2 SignDown 0,-2 SignLeft 2,0 SignRight -2,0 Thief 0,1";
  assertStringIncludes(judge(PUZZLES[5], rowsFrom(wild))[0].reason, "200 walkers");
});

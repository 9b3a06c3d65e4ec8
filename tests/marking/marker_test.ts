import { assert, assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import { workshopCode } from "../../src/compiler/code.ts";
import { readExercise } from "../../src/course/reading/read_exercise.ts";
import { Mistake } from "../../src/course/mistake.ts";
import { permittedTest } from "../support/permissions.ts";
import { theTextbook } from "../support/textbook.ts";
import { EXAMPLE_EXERCISE } from "./example_exercise.ts";
import { complaintsIn, theGear } from "./marking_gear.ts";

const WRONG = "class LazyRed extends Red {}\nconst outside = globalThis as any;\n";

async function complaintsAbout(source: string) {
  const { marker, exercise } = await theGear();
  const verdict = await marker.mark(exercise("03-lazy-red"), workshopCode(source));
  assert(!verdict.passed, source);
  return complaintsIn(verdict);
}

const MISBEHAVIOUR: Record<string, [code: string, says: string]> = {
  // First, because a process that has answered before gives a hang a second try.
  "hangs where no guard can see": [
    `/(a+)+$/.test("a".repeat(60) + "!");`,
    "stopped after 20 seconds",
  ],
  "prints its own pass": [`console.log('{"passed":true}', "PASS");`, "Expected `3, 3`, but got"],
  "posts the right observations": [
    `outside.postMessage([{ seen: "3, 3" }, { seen: "1" }]);`,
    "is not a function",
  ],
  "exits": ["outside.Deno.exit(0);", "Expected `3, 3`, but got"],
  "changes the parent instead": ["(Creature.prototype as any).move = () => {};", "read only"],
  "changes the language": [`Array.prototype.join = () => "3, 3";`, "read only"],
  "loops for ever": ["while (true) {}", "endless loop"],
  "fills the memory": ["new Uint8Array(1e9).fill(1).sort();", "ran out of memory"],
};

for (const [name, [code, says]] of Object.entries(MISBEHAVIOUR)) {
  permittedTest(`a submission that ${name} fails`, async () => {
    assertStringIncludes(await complaintsAbout(WRONG + code), says);
  });
}

permittedTest("the script that runs beside a submission holds no expected value", async () => {
  const { experiments, checks } = (await theGear()).exercise("09-pacer");
  assertEquals(checks.at(-1)!.expected, "4, 3, 2, 3, 4, 5, 4, 3, 2, 3");
  assert(!experiments.includes("4, 3, 2"));
});

permittedTest("a mistake in an exercise's file is reported at its line", async () => {
  const { prepareExercise } = await import("../../src/marking/prepare_exercise.ts");
  const { compiler } = await theTextbook();
  for (
    const [from, to, says] of [
      ["```ts solution", "```ts answer", `no "ts answer" block`],
      ["return 77_000", "return secret", "Cannot find name 'secret'"],
      ["new Pricey().cost", "new Pricey().costs", "'costs' does not exist"],
      ['Pricey extends Stump")', 'Pricey is a Stump")', "has no known form"],
      ["77000,", "7 * 11,", "must be a plain text, number"],
      ["structure(", "if (1 > 0) structure(", "stands by itself"],
      ["order: 1", "oder: 1", `"oder" is not one of`],
    ]
  ) {
    const text = EXAMPLE_EXERCISE.replace(from, to);
    const prepare = () => prepareExercise(readExercise(text, "pricey.md"), compiler);
    const { line } = assertThrows(prepare, Mistake, says);
    assertStringIncludes(text.split("\n")[line - 1], to);
  }
});

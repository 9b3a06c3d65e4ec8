import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { workshopCode } from "../../src/compiler/code.ts";
import { readExercise } from "../../src/course/reading/read_exercise.ts";
import { permittedTest } from "../support/permissions.ts";
import { theTextbook } from "../support/textbook.ts";
import { EASILY_MISJUDGED } from "./answers/kinds.ts";
import { EXAMPLE_EXERCISE } from "./example_exercise.ts";
import { complaintsIn, theGear } from "./marking_gear.ts";

for (const [id, what, source, says] of EASILY_MISJUDGED) {
  permittedTest(`${id}: an answer with ${what} ${says ? "fails" : "passes"}`, async () => {
    const { marker, exercise } = await theGear();
    const verdict = await marker.mark(exercise(id), workshopCode(source));
    const complaints = complaintsIn(verdict);
    assertEquals([verdict.passed, verdict.problem], [says === undefined, undefined], complaints);
    assertStringIncludes(complaints, says ?? "");
    assert(!/\$|intermediate|\(\.\.\.\)|Cannot read/.test(complaints), complaints);
  });
}

permittedTest("luck and the clock are the same at every marking", async () => {
  const { marker, exercise } = await theGear();
  const source = `function countdown(): void {
    console.log(Math.random(), globalThis.Math.random(), Date.now(), +new Date(), Date());
  }`;
  const mark = async () =>
    complaintsIn(await marker.mark(exercise("00-countdown"), workshopCode(source)));
  const first = await mark();
  assertStringIncludes(first, "but got `0.");
  assertEquals(await mark(), first);
});

permittedTest(
  "a solution's arrow function, or its class of our name, is the student's",
  async () => {
    const { prepareExercise } = await import("../../src/marking/prepare_exercise.ts");
    const own = (cost: number) =>
      `const twice = (n: number) => n * 2;
    class Sun { worth = ${cost}; }`;
    const text = EXAMPLE_EXERCISE
      .replace(/```ts solution[^]*?```/, "```ts solution\n" + own(7) + "\n```")
      .replace(
        /```ts checks[^]*?```/,
        '```ts checks\ncheck("Both", 14, () => twice(new Sun().worth));\n```',
      );
    const exercise = prepareExercise(readExercise(text, "own.md"), (await theTextbook()).compiler);
    const { marker } = await theGear();
    assertEquals(complaintsIn(await marker.mark(exercise, workshopCode(own(7)))), "");
    assertStringIncludes(
      complaintsIn(await marker.mark(exercise, workshopCode(own(8)))),
      "but got `16`",
    );
  },
);

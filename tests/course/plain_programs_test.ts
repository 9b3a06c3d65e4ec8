import { assertEquals } from "@std/assert";
import { workshopCode } from "../../src/compiler/code.ts";
import { rehearse } from "../../src/course/checking/rehearse.ts";
import { readExercise } from "../../src/course/reading/read_exercise.ts";
import { readLesson } from "../../src/course/reading/read_lesson.ts";
import { theGear } from "../marking/marking_gear.ts";
import { permittedTest } from "../support/permissions.ts";
import { theTextbook } from "../support/textbook.ts";

const fenced = (label: string, text: string) => `\`\`\`${label}\n${text}\n\`\`\`\n\n`;

const CLOCKS = `class Clock { strike(): string { return "dong"; } }
class Cuckoo extends Clock { override strike(): string { return "cuckoo " + super.strike(); } }
console.log(new Cuckoo().strike());
console.log(Number(prompt("Hour?")) + 1);`;

async function mistakesAbout(claims: string) {
  const { changedStep, prepareLesson } = await import("../../src/course/checking/prepare.ts");
  const apparatus = await theTextbook();
  const text = `# Clocks\n\n## A step\n\n${fenced("ts change", CLOCKS)}${fenced("claims", claims)}`;
  const { steps: [step] } = prepareLesson(
    readLesson(text, "clocks.md"),
    apparatus.compiler,
    apparatus.textbook,
  );
  return [step, changedStep(step, apparatus.compiler) ?? []].flat()
    .flatMap((it) => rehearse(it, apparatus)).map(({ message }) => message);
}

permittedTest("the claims of a step with no scene are checked against its program", async () => {
  assertEquals(
    await mistakesAbout(`expect:
  - it prints cuckoo dong
  - given 3, it prints cuckoo dong / Hour? 3 / 4
  - Cuckoo.strike starts before Clock.strike
change: { from: new Cuckoo, to: new Clock, expect: nobody runs Cuckoo.strike }`),
    [],
  );
  assertEquals(await mistakesAbout("expect:\n  - it prints dong\n  - Red is here"), [
    'Expected "it prints dong", but saw: cuckoo dong.',
    'Cannot check "Red is here". It needs a scene.',
  ]);
});

permittedTest("an exercise with no scene is marked, and its checks can type and wait", async () => {
  const { prepareExercise } = await import("../../src/marking/prepare_exercise.ts");
  const solution = `function askAge(): number { return Number(prompt("Age?")); }
async function later(n: number): Promise<number> { return await n + 1; }
let age = askAge();
while (age < 0) age = askAge();
console.log(age * 2);`;
  const checks = `check("asks", 7, () => { typeAnswers("7"); return askAge(); });
check("asks again", "6", () => printedWhenRun("-1", "3"));
check("waits", 4, async () => await later(1) * 2);`;
  const text = `# Ages\n\nAsk.\n\n${fenced("ts starter", "")}${fenced("ts solution", solution)}${
    fenced("ts checks", checks)
  }`;
  const exercise = prepareExercise(readExercise(text, "ages.md"), (await theTextbook()).compiler);
  const { marker } = await theGear();
  const results = async (code: string) =>
    (await marker.mark(exercise, workshopCode(code))).checks.map((it) => it.passed);
  assertEquals(await results(solution), [true, true, true]);
  assertEquals(await results(solution.replace("age < 0", "age < 9")), [true, false, true]);
  const exits = `${
    solution.replace("(age * 2)", "(structuredClone(age) * 2)")
  } Deno.exit(); console.log(0);`;
  assertEquals(await results(exits), [true, true, true]);
  const logs = `${solution} function show() { console.log(new (class Link { href = "a"; })()); }`;
  assertEquals(await results(logs.replace("{ return await", "{ show(); return await")), [
    true,
    true,
    true,
  ]);
});

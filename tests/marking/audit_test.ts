import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { workshopCode } from "../../src/compiler/code.ts";
import { readExercise } from "../../src/course/reading/read_exercise.ts";
import { permittedTest } from "../support/permissions.ts";
import { theTextbook } from "../support/textbook.ts";
import { auditOf, testOurAudits } from "./audits.ts";
import { EXAMPLE_EXERCISE } from "./example_exercise.ts";
import { judgeInProcess } from "./trusting_judge.ts";

async function violationsIn(text: string) {
  const { violations } = await auditOf(readExercise(text, "pricey.md"));
  return violations.map(({ message }) => message);
}

const block = (label: string, code: string) => `\n\`\`\`${label}\n${code}\n\`\`\`\n`;
const LAX = EXAMPLE_EXERCISE.replace(
  "77000, () => new Pricey().cost",
  "true, () => new Pricey().cost >= 77000",
);
const DEARER = "Pricey.cost: 77_000 -> 77001";

testOurAudits((id) => ["03-lazy-red", "16-faulty-piles"].includes(id));

permittedTest("a break that passes is reported, until it is caught or explained", async () => {
  assertEquals(await violationsIn(LAX), [`No check catches this break:\n${DEARER}`]);
  const hidden = block("ts hidden checks", `check("Exactly", 77000, () => new Pricey().cost);`);
  const listed = block("harmless", `${DEARER}\n  Dearer is pricey too.`);
  assertEquals([await violationsIn(LAX + hidden), await violationsIn(LAX + listed)], [[], []]);
});

permittedTest("a listing that is out of date is reported", async () => {
  const listed = block("harmless", `${DEARER}\nPricey.act: left out\n  No matter.`);
  assertEquals(await violationsIn(EXAMPLE_EXERCISE + listed), [
    `This is listed as harmless, but a check catches it:\n${DEARER}`,
    "This is listed as harmless, but there is no such break:\nPricey.act: left out",
  ]);
});

permittedTest("a check that forbids a helper is reported", async () => {
  const strict = EXAMPLE_EXERCISE.replace(
    'Pricey extends Stump")',
    'Pricey extends Stump");\nstructure("Pricey declares only cost")',
  );
  const violations = (await violationsIn(strict)).join("\n");
  for (const rewrite of ["helpers", "static constants", "a constructor"]) {
    assertStringIncludes(violations, `${rewrite}:\nPricey declares only cost: It also declares`);
  }
});

permittedTest("every rewrite keeps the meaning of a varied program", async () => {
  const solution = `interface Shape { area(): number }
abstract class Box<T> { static made = 0; private items: T[] = [];
  constructor(protected readonly side: number, private label = "box") { Box.made += 1; }
  put(...more: T[]): number { for (const item of more) this.items.push(item); return this.items.length; }
  get name(): string { const { label } = this; const size = 2; return JSON.stringify({ label, size }); } }
class Cube extends Box<number> implements Shape { depth = this.area() - 1;
  area(): number { return this.side > 0 ? this.side * this.side : -1; }
  override put(first: number): number { return super.put(first, 1.5); } }
function report(side: number): unknown[] { const cube = new Cube(side); let n = 10; n -= 3 - 1; n--;
  return [cube.area(), cube.depth, cube.put(4), cube.name, Box.made, n]; }`;
  const text = EXAMPLE_EXERCISE
    .replace(/\n```ts solution[^]*?```/, block("ts solution", solution))
    .replace(
      /\n```ts checks[^]*?```/,
      block(
        "ts checks",
        `check("Same", '9, 8, 2, {"label":"box","size":2}, 1, 7', () => report(3));`,
      ),
    );
  const { rewritesOf } = await import("../../src/marking/audit/rewrites.ts");
  const { prepareExercise } = await import("../../src/marking/prepare_exercise.ts");
  const { compiler } = await theTextbook();
  const exercise = prepareExercise(readExercise(text, "boxes.md"), compiler);
  const rewrites = rewritesOf(compiler.open(workshopCode(solution))[0], "", compiler.checker);
  assert(rewrites.length > 10);
  for (const { name, source } of rewrites) {
    const verdict = await judgeInProcess(exercise, source);
    assert(verdict.passed, `${name}: ${JSON.stringify(verdict)}\n${source}`);
  }
});

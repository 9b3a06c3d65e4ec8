// The real `deno test` is the judge here. Each file is run by it, by the page's engine and by the marker.
import { assert, assertEquals } from "@std/assert";
import { sandboxFor } from "../../src/marking/examiner/candidate.ts";
import { runTestFile } from "../../src/sandbox/testing/test_runner.ts";
import { candidateOf, violationOf } from "../marking/assignment_gear.ts";
import { readLibrary } from "../../src/build/bundling/library.ts";
import { withSupport } from "../../src/formats/project/support.ts";
import { askDeno } from "../support/real_deno.ts";
import { permittedTest } from "../support/permissions.ts";
import { compileProject } from "../support/projects.ts";

/** Each class prints its name when it is reached, so Deno can tell us which were. */
const PETS =
  `const reach = (...names: string[]) => names.forEach((it) => console.log("reached", it));
export abstract class Pet { constructor() { reach("Pet"); } speak(): string { return "..."; } }
export class Dog extends Pet { name = reach("Dog"); }
export class Puppy extends Dog { constructor() { super(); reach("Puppy"); } }
export class Cat extends Pet { name = reach("Cat"); }
export class Shelter { static adopt(): Pet { reach("Shelter"); return new Cat(); } }
export class Wall { name = reach("Wall"); }`;

const FAIL = `() => { throw new Error("No"); }`;
const CASES: Record<string, string> = {
  passing: `Deno.test("a", () => { new Dog().speak(); });`,
  failing: `Deno.test("a", ${FAIL}); Deno.test("b", () => { new Puppy(); });`,
  throwing_no_error: `Deno.test("a", () => { throw undefined; });`,
  every_form: `Deno.test({ name: "a", fn() { Shelter.adopt(); } });
    Deno.test({ name: "b" }, ${FAIL}); Deno.test("c", {}, () => {}); Deno.test(function d() {});`,
  same_name: `Deno.test("a", () => { new Cat(); }); Deno.test("a", ${FAIL});`,
  ignored: `Deno.test.ignore("a", ${FAIL}); Deno.test("b", { ignore: true }, ${FAIL});
    Deno.test("c", { ignore: false }, () => { new Cat(); });`,
  only: `Deno.test("a", () => { new Cat(); }); Deno.test.only("b", () => { new Dog(); });`,
  only_as_option: `Deno.test("a", ${FAIL}); Deno.test("b", { only: true }, () => { new Dog(); });`,
  only_ignored: `Deno.test.only("a", { ignore: true }, () => {}); Deno.test("b", () => {});`,
  only_false: `Deno.test("a", { only: false }, () => { new Dog(); });`,
  nested: `Deno.test("a", () => { Deno.test("b", () => {}); }); Deno.test("c", () => {});`,
  empty_name: `Deno.test("a", () => {}); Deno.test("", () => {});`,
  no_name: `Deno.test(() => {});`,
  throwing_as_it_loads: `Deno.test("a", () => {}); throw new Error("No");`,
  in_order: `let count = 0; Deno.test("a", () => { count++; new Dog(); });
    Deno.test("b", () => { if (count !== 1) throw new Error("No"); });`,
  made_as_it_loads: `const dog = new Dog(); Deno.test("a", () => { dog.speak(); });`,
  named_and_not_used:
    `Deno.test("a", () => { console.log(new Dog() instanceof Cat, Wall.name); });`,
  stand_in: `class Stub extends Cat {} class Shelter { static adopt() {} }
    Deno.test("a", () => { new Stub(); Shelter.adopt(); });`,
  named_like_ours: `Deno.test("a", () => { new Wall(); });`,
  rejecting: `Deno.test("a", () => (globalThis as any)["Promise"].reject(new Error("No")));`,
  waiting:
    `Deno.test("a", async () => { await new Promise((done) => setTimeout(done, 5)); new Dog(); });
    Deno.test("b", async () => { await null; throw new Error("No"); });`,
  timer_left_running: `Deno.test("a", () => { new Dog(); setTimeout(() => {}, 1); });`,
  steps: `Deno.test("a", async (t) => {
      await t.step("x", async (t) => { await t.step({ name: "y", fn() { new Dog(); } }); });
      await t.step({ name: "z", ignore: true, fn: ${FAIL} }); });`,
  step_fails:
    `Deno.test("a", async (t) => { await t.step("x", async (t) => { await t.step("y", ${FAIL}); }); });`,
  step_not_awaited:
    `Deno.test("a", (t) => { t.step("x", async () => { await new Promise((done) => setTimeout(done, 5)); }); });`,
  quick_step_not_awaited:
    `Deno.test("a", (t) => { t.step("x", () => {}); }); Deno.test("b", () => { new Dog(); });`,
  steps_side_by_side:
    `Deno.test("a", async (t) => { await Promise.all(["x", "y"].map((it) => t.step(it, () => {}))); });`,
  hooks: `const log: string[] = [];
    for (const hook of ["beforeAll", "beforeEach", "afterEach", "afterAll"] as const) {
      for (const n of [1, 2]) Deno.test[hook](async () => { await null; log.push(hook + n); });
    }
    Deno.test("a", () => { new Dog(); }); Deno.test.ignore("c", () => {});
    Deno.test("b", () => { if (log.join() !== "beforeAll1,beforeAll2,beforeEach1,beforeEach2,afterEach2,afterEach1,beforeEach1,beforeEach2") throw 1; });`,
  hook_before_each_fails:
    `Deno.test.beforeEach(${FAIL}); Deno.test("a", () => {}); Deno.test("b", () => {});`,
  hook_after_each_fails: `Deno.test.afterEach(${FAIL}); Deno.test("a", () => {});`,
  hook_before_all_fails: `Deno.test.beforeAll(${FAIL}); Deno.test("a", () => {});`,
  hook_after_all_fails: `Deno.test.afterAll(${FAIL}); Deno.test("a", () => { new Dog(); });`,
  own_answers: `Deno.test("a", () => { if (prompt("?") !== null || confirm("?")) throw 1; });
    Deno.test("b", () => { globalThis.prompt = () => "7"; if (prompt("?") !== "7") throw 1; new Dog(); });`,
  assertions: `import * as all from "jsr:@std/assert";
    class Short extends Error { constructor(readonly by: number) { super("short"); } }
    Deno.test("a", async () => { await all.assertRejects(async () => { new Dog(); throw new Short(1); }, Short, "sh"); });
    Deno.test("b", async () => { await all.assertRejects(async () => {}); });
    Deno.test("c", () => all.assertEquals(new Short(1), new Short(2)));
    Deno.test("d", () => all.assertObjectMatch({ a: { b: 1, c: [2] } }, { a: { c: [2] } }));
    Deno.test("e", () => all.assertObjectMatch({ a: 1 }, { b: undefined }));`,
  returning_past_the_checker: `Deno.test("a", (() => new Dog()) as () => void);`,
};
/** Deno refuses these when it checks their types. */
const REFUSED: Record<string, string> = {
  returning: `Deno.test("a", () => new Dog().speak() === "Woof");`,
  returning_from_a_block: `Deno.test("a", () => { return new Dog(); });`,
};

function projectWith(test: string) {
  const names = [
    "Cat",
    "Dog",
    "Puppy",
    "Wall",
    ...test.includes("class Shelter") ? [] : ["Shelter"],
  ];
  return { "pets.ts": PETS, "pets_test.ts": `import { ${names} } from "./pets.ts";\n${test}` };
}

async function realDeno(files: Record<string, string>, ...flags: string[]) {
  const whole = withSupport(files, { "library/assert.ts": readLibrary()["library/assert.ts"] });
  const { passes, text, errors } = await askDeno(whole as Record<string, string>, "test", ...flags);
  // A test that has steps is named once before them, and once with its verdict.
  const tests = text.match(/^\w \.\.\. (ok|FAILED)/gm) ?? [];
  return { passes, errors, tests, reached: [...new Set(text.match(/(?<=^reached )\w+/gm))].sort() };
}

for (const [name, test] of Object.entries(CASES)) {
  permittedTest(`the page and the marker agree with deno test: ${name}`, async () => {
    const files = projectWith(test);
    const real = await realDeno(files, "--no-check");
    const { newEngine, compiled } = await compileProject({ files });
    assertEquals(compiled.testFiles, ["pets_test.ts"]);
    const { tests, failure } = newEngine().answer({ type: "test", file: "pets_test.ts" });
    const ran = tests!.filter(({ isIgnored }) => !isIgnored);
    assertEquals(ran.map((it) => `${it.name} ... ${it.failure ? "FAILED" : "ok"}`), real.tests);
    assertEquals(failure === undefined && ran.every((it) => !it.failure), real.passes);

    const candidate = await candidateOf(files);
    assertEquals(violationOf(candidate, "forest", "tests-pass") === undefined, real.passes);
    const reached = new Set<string>();
    runTestFile(sandboxFor(candidate.entry), "pets_test.ts", { reached });
    assertEquals([...reached].sort(), real.reached);
  });
}

for (const [name, test] of Object.entries(REFUSED)) {
  permittedTest(`neither Deno nor we compile a test that gives a value: ${name}`, async () => {
    const files = projectWith(test);
    const { passes, errors } = await realDeno(files);
    assert(!passes && errors.includes("Type checking failed"), errors);
    const { compiled, diagnostics } = await compileProject({ files });
    assertEquals([compiled.testFiles, diagnostics[0].file], [[], "pets_test.ts"]);
    assert(diagnostics[0].advice?.includes("must not return a value"), diagnostics[0].message);
  });
}

permittedTest("a test that fails reaches no class", async () => {
  const candidate = await candidateOf(
    projectWith(`Deno.test("a", () => { new Dog(); throw 1; });`),
  );
  const reached = new Set<string>();
  runTestFile(sandboxFor(candidate.entry), "pets_test.ts", { reached });
  assertEquals([...reached], []);
});

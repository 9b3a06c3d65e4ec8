// The real `deno test` is the judge here. Each file is run by it, by the page's engine and by the marker.
import { assert, assertEquals } from "@std/assert";
import { sandboxFor } from "../../src/marking/examiner/candidate.ts";
import { runTestFile } from "../../src/sandbox/testing/test_runner.ts";
import { candidateOf, violationOf } from "../marking/assignment_gear.ts";
import { inTempFolder } from "../support/heirloom.ts";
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
  let result = { passes: false, tests: [] as string[], reached: [] as string[], errors: "" };
  await inTempFolder(async (cwd) => {
    for (const [path, text] of Object.entries(files)) {
      Deno.writeTextFileSync(`${cwd}/${path}`, text);
    }
    const { success, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
      args: ["test", "--no-config", ...flags],
      env: { NO_COLOR: "1" },
      cwd,
    }).output();
    const [text, errors] = [stdout, stderr].map((it) => new TextDecoder().decode(it));
    result = {
      passes: success,
      tests: text.match(/^\w \.\.\. (ok|FAILED)/gm) ?? [],
      reached: [...new Set(text.match(/(?<=^reached )\w+/gm))].sort(),
      errors,
    };
  });
  return result;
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

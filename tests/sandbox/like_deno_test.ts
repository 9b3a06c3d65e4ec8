// The real `deno run` is the judge here: a program must print the same in the sandbox.
import { assertEquals, assertMatch } from "@std/assert";
import { explain } from "../../src/compiler/advice/explanations.ts";
import type { Complaint } from "../../src/compiler/compiler.ts";
import { Random } from "../../src/core/random.ts";
import { BLANK_TAPE, type Tape } from "../../src/runs/messages.ts";
import { permittedTest } from "../support/permissions.ts";
import { compileProject } from "../support/projects.ts";
import { askDeno } from "../support/real_deno.ts";

const SLEEP = `const sleep = (ms: number) => new Promise<void>((done) => setTimeout(done, ms));`;

const PROGRAMS: Record<string, string> = {
  values:
    `class Node { next?: Node; constructor(readonly label: string) {} toString() { return "mine"; } }
    class Leaf extends Node { #hidden = 1; static count = 2; get shown() { return this.#hidden; } }
    enum Suit { Hearts, Spades }
    const ring = new Leaf("a"); ring.next = ring;
    for (const value of [
      ring, Leaf, Node, Suit, [], {}, [[]], 5n, -0, 1e21, null, undefined, true, Symbol("s"), /a+/g,
      ["it's", 'a "b"', "two\\nlines"], { "a-b": 1, 2: "c", f() {}, g: () => 1 }, new Date(86400000),
      new Map([[{ k: 1 }, new Set(["x"])]]), new Uint8Array(3), [1, , 3], function named() {},
      { a: { b: { c: { d: { e: { f: 1 } } } } } }, Array.from({ length: 30 }, (_, n) => n * n),
      Array.from({ length: 120 }, (_, n) => n % 7), ["alpha", "beta"].map((it) => new Node(it)),
      { title: "A rather long title for a book", author: "Somebody with a long name", year: 1999 },
      { name: "Ada", marks: [1, 2, 3], tutor: { name: "Bo" } }, Promise.resolve("v"), \`\${ring}\`,
    ]) console.log(value);
    console.log("%s has %d and %i, 100%%", "Bo", 2.5, 2.5, "more", ["x"]);
    console.log(); console.log("a\\nb", 1); console.info(Deno.args);`,
  tables:
    `class Pet { constructor(readonly name: string, readonly age: number) {} get old() { return true; } }
    const pets = [new Pet("Rex", 3), new Pet("Zoë 学生 🙂", 100)];
    for (const data of [
      pets, pets[0], [1, 22, 333], [1.5, -100], ["a", "it's", ""], [], {}, [1, , 3], "hi", 5, null,
      [{ a: 1, b: "x" }, { a: 22, c: [1, 2, { z: { y: 1 } }] }, 5, "s", null], [[1, 2], [3, 4, 5]],
      { x: { a: 1 }, yy: { a: -100 } }, { 5: 1, 10: 2 }, [{ b: 1, 2: 1 }, { 1: 4 }], [{ a: 1 }, { b: 1 }, { a: 100 }],
      new Map<unknown, unknown>([["a", { q: 1 }], [2, 3]]), new Map([[1, 10], [20, 2]]), new Map(), new Set([1, "b"]),
      new Set(pets), new Uint8Array(2), [{ n: 5n, u: undefined, f() {}, d: new Date(0), l: "a\\nb", pet: pets[0] }],
      [{ list: Array.from({ length: 40 }, (_, n) => n), map: new Map([[1, [2]]]), set: new Set([1]) }],
      [{ a: NaN }, { a: 1 }], [1e21, 1], [-0, 100], [function f() {}, Pet], [{ Values: 1 }, 2], [true, undefined],
    ]) console.table(data);
    console.table(pets, ["age", "none"]); console.table([1, 2], ["a"]); console.table();
    console.table(new Map([[1, 2]]), ["Key"]);`,
  clones:
    `class Pet { toys = ["ball"]; friend?: Pet; #secret = 1; speak() { return this.#secret; } }
    const rex = new Pet(); rex.friend = rex;
    const copy = structuredClone(rex); copy.toys.push("bone");
    console.log(rex.toys, copy, copy.friend === copy, copy instanceof Pet, typeof copy.speak);
    console.log(structuredClone([new Map([[1, new Set([2])]]), new Date(5), /a/g, 5n, -0, NaN, undefined, new Uint8Array(1)]));
    console.log(structuredClone(new RangeError("far")) instanceof RangeError);
    try { structuredClone({ act() {} }); } catch { console.log("A function cannot be cloned."); }`,
  groups:
    `console.log(Object.groupBy([1, 2, 3], (n) => n % 2 ? "odd" : "even"), Map.groupBy("abA", (it) => it.toLowerCase()));
    const { promise, resolve } = Promise.withResolvers<number>();
    setTimeout(() => resolve(1)); console.log(await promise);`,
  stopwatch: `${SLEEP} await sleep(30);
    const start = performance.now(); await sleep(50);
    console.log(start >= 25, start < 1e6, performance.now() - start >= 45);`,
  exit: `setTimeout(() => console.log("timer")); console.log("before");
    try { Deno.exit(); } catch { console.log("caught"); } finally { console.log("finally"); }`,
  exit_that_fails:
    `console.log("before"); if (Deno.args.length === 0) Deno.exit(2); console.log("after");`,
  exit_when_async: `async function main() { console.log("before"); Deno.exit(0); }
    main().catch(() => console.log("caught")); console.log("after");`,
  exit_in_a_timer:
    `let n = 0; setInterval(() => { console.log(n); if (++n === 3) Deno.exit(0); }, 1);`,
  secrets: `class Counter {
      static #made = 0; #count = 0;
      constructor() { Counter.#made++; }
      #bump(by: number) { this.#count += by; }
      tick() { this.#bump(2); return this.#count; }
      static get made() { return Counter.#made; }
      static has(it: object) { return #count in it; }
    }
    class Loud extends Counter { #count = "mine"; async say() { return this.#count + await this.tick(); } }
    console.log(await new Loud().say(), Counter.made, Counter.has({}), Object.keys(new Loud()));`,
  names: `class Button { press = () => 1; static make = function () {}; kind = class {}; }
    console.log(new Button(), Button.make.name);`,
  namespaces:
    `namespace Shapes { export const sides = 4; export function twice() { return sides * 2; }
      export class Square { sides = sides; } }
    console.log(Shapes.sides, Shapes.twice(), new Shapes.Square());`,
  stand_ins: `const [random, now] = [Math.random, Date.now];
    Math.random = () => 0.5; Date.now = () => 5;
    console.log(Math.random(), Date.now(), new Date().getTime() > 5);
    Math.random = random; Date.now = now;
    console.log(Math.random() === 0.5, Date.now() > 5);`,
  taken_apart: `class Base { #x = 0; get x() { return this.#x; } set x(to) { this.#x = to; } }
    class Child extends Base { run() { [super.x] = [1]; ({ a: super.x } = { a: super.x + 1 }); return this.x; } }
    console.log(new Child().run());`,
  timers: `${SLEEP}
    class Day extends Date {}
    console.log(new Day(0) instanceof Date, new Day(0) instanceof Day, Date.UTC(1970, 0, 2), Date.parse("1970"));
    const began = Date.now();
    setTimeout(() => console.log("late"), 300);
    clearTimeout(setTimeout(() => console.log("never"), 1));
    let laps = 0;
    const id = setInterval(() => { console.log("lap", ++laps); if (laps === 2) clearInterval(id); }, 20);
    queueMicrotask(() => console.log("micro"));
    console.log(await Promise.race([sleep(200).then(() => "slow"), sleep(120).then(() => "quick")]));
    console.log(Date.now() - began > 100);`,
  streams:
    `async function* count(to: number) { try { for (let n = 1; n <= to; n++) yield n; } finally { console.log("closed"); } }
    for await (const n of count(5)) { console.log(n); if (n === 2) break; }
    class Base { async hello() { return "base"; } }
    class Child extends Base { constructor(readonly tail: string) { super(); } override async hello() { return await super.hello() + this.tail; } }
    console.log(await Promise.all([new Child("!").hello(), 2]));
    console.log((await Promise.allSettled([Promise.reject("no"), 1])).map((it) => it.status));
    console.log(await Promise.any([Promise.reject(1), Promise.resolve(2)]).finally(() => console.log("f")));
    try { await Promise.reject(new RangeError("r")); } catch (error) { console.log(error instanceof RangeError); }`,
  unhandled:
    `console.log("a"); Promise.reject(new Error("lost")); setTimeout(() => console.log("b"), 50);`,
  never_settled: `console.log("a"); await new Promise(() => {}); console.log("b");`,
  racing: racingChains(),
};

/** Chains of promises that run side by side, whose order shows every rule of the queue. */
function racingChains(): string {
  const random = new Random(7);
  const links = [
    (say: string) => `.then(() => { ${say}; })`,
    (say: string) => `.then(() => { ${say}; return Promise.resolve(); })`,
    (say: string) => `.then(async () => { await null; ${say}; })`,
    (say: string) => `.then(async () => { ${say}; return Promise.resolve(); })`,
    (say: string) => `.then(() => { throw 1; }).catch(() => { ${say}; })`,
    (say: string) => `.finally(() => { ${say}; })`,
    (say: string) => `.then(() => Promise.all([1, Promise.resolve()])).then(() => { ${say}; })`,
  ];
  return Array.from({ length: 12 }, (_, chain) => {
    const steps = Array.from(
      { length: 6 },
      (_, link) =>
        links[Math.floor(random.next() * links.length)](`console.log(${chain}, ${link})`),
    );
    return `Promise.resolve()${steps.join("")};`;
  }).join("\n");
}

for (const [name, text] of Object.entries(PROGRAMS)) {
  permittedTest(`a program prints and ends as under deno run: ${name}`, async () => {
    const files = { "main.ts": text };
    const real = await askDeno(files, "run", "--no-config", "main.ts");
    for (const hasSteps of [false, true]) {
      const { newEngine } = await compileProject({ files }, { hasSteps });
      const { printed, failure } = newEngine().answer({ type: "program", isPatient: true });
      assertEquals(printed, real.text.split("\n").slice(0, -1));
      assertEquals(failure === undefined, real.passes, failure?.message ?? real.errors);
    }
  });
}

async function printedBy(files: Record<string, string>) {
  const { newEngine } = await compileProject({ files });
  return newEngine().answer({ type: "program", isPatient: true }).printed!;
}

permittedTest("an import is loaded first, wherever it is written", async () => {
  const files = {
    "main.ts": `console.log("main", late); import { late } from "./late.ts";`,
    "late.ts": `console.log("late"); export const late = 1;`,
  };
  assertEquals(await printedBy(files), ["late", "main 1"]);
});

permittedTest("an error is printed without the sandbox's stack", async () => {
  const text = `console.log("Caught", new RangeError("far"));
    console.log(Object.assign(new Error("odd"), { code: 2 })); console.log("meet\\n    at six");`;
  assertEquals(
    (await printedBy({ "main.ts": text })).join("\n"),
    "Caught RangeError: far\nError: odd {\n  code: 2\n}\nmeet\n    at six",
  );
});

permittedTest(
  "a constant that is read too early in a ring of imports fails, as in Deno",
  async () => {
    const files = {
      "main.ts":
        `import { late } from "./other.ts"; export const SIZE = 2, { a, b } = { a: undefined, b: 1 };
      console.log(late(), a, b);`,
      "other.ts": `import { SIZE } from "./main.ts"; export const late = () => SIZE;
      try { console.log(SIZE * 2); } catch (error) { console.log(String(error)); }`,
    };
    const real = await askDeno(files, "run", "--no-config", "main.ts");
    const { printed } = (await compileProject({ files })).newEngine().answer({ type: "program" });
    assertEquals(printed, real.text.split("\n").slice(0, -1));
  },
);

permittedTest("a run's tape decides what performance.now gives", async () => {
  const text = `const start = performance.now();
    let laps = 0; while (performance.now() - start < 5) laps++;
    console.log(laps, performance.now());`;
  const { newEngine } = await compileProject({ files: { "main.ts": text } });
  const runWith = (tape: Tape) => newEngine().answer({ type: "program", isPatient: true, tape });
  const { printed, clockReadings } = runWith(BLANK_TAPE);
  assertEquals(runWith({ ...BLANK_TAPE, clockReadings: clockReadings! }).printed, printed);
  assertEquals(runWith({ ...BLANK_TAPE, clockReadings: [[70, 4], [79, 2]] }).printed, ["3 9"]);
});

permittedTest("a test that exits fails, and the next one runs, as in Deno", async () => {
  const files = {
    "a_test.ts": `Deno.test("exits", () => { Deno.exit(0); }); Deno.test("passes", () => {});`,
  };
  assertMatch(
    (await askDeno(files, "test", "--no-config")).text,
    /exits ... FAILED.*\npasses ... ok/,
  );
  const { tests } = (await compileProject({ files })).newEngine().answer({
    type: "test",
    file: "a_test.ts",
  });
  assertEquals(tests!.map(({ failure }) => failure?.message), [
    "The code called Deno.exit(0), which ends the program.",
    undefined,
  ]);
});

Deno.test("a part of Deno that the sandbox lacks is named as such", () => {
  const about = (member: string, type: string) =>
    explain(
      {
        code: 2339,
        message: `Property '${member}' does not exist on type '${type}'.`,
      } as Complaint,
    )!;
  assertMatch(
    about("readTextFileSync", "typeof Deno"),
    /Heirloom does not have `Deno.readTextFileSync`/,
  );
  assertMatch(about("time", "Console"), /Heirloom does not have `console.time`/);
  assertMatch(about("play", "Console"), /declared type/);
});

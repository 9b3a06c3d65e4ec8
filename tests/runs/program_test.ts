import { assertEquals } from "@std/assert";
import { showingsOf } from "../../src/app/editor/panels/showings.ts";
import { type Code, workshopCode } from "../../src/compiler/code.ts";
import { dispatchSteps } from "../../src/xray/dispatch.ts";
import { layersOf } from "../../src/xray/layers.ts";
import { permittedTest } from "../support/permissions.ts";
import { compileProject } from "../support/projects.ts";

const PETS = `export abstract class Animal {
  constructor(readonly name: string) {}
  abstract speak(): string;
  greet(): string { return this.name + ": " + this.speak(); }
}
export class Dog extends Animal {
  override speak(): string { return "Miaow"; }
}`;

/** Runs code as the page would show it first, for a tick, with the X-ray on its first actor. */
async function shown(given: Code) {
  const { compiled, hierarchy, newEngine } = await compileProject(given);
  const [{ spec }] = showingsOf(compiled, hierarchy, "forest");
  const engine = newEngine();
  const start = engine.answer({ type: "start", spec: spec! });
  assertEquals(start.failure, undefined);
  const follow = start.report!.frame.actors.find(({ kind }) => compiled.placeable.includes(kind))
    ?.id;
  engine.answer({ type: "watch", watch: { follow } });
  const { report, printed } = engine.answer({ type: "advance", ticks: 1 });
  const { inspection, recording } = report!.readout!;
  const calls = dispatchSteps(recording?.calls ?? [], hierarchy).map(({ call }) => call.member);
  return {
    ...report!,
    spec,
    printed,
    calls,
    layers: inspection ? layersOf(inspection, hierarchy) : [],
  };
}

permittedTest("tests run in every form, each failure with its place and both sides", async () => {
  const tests = `import { assertEquals, assertThrows } from "@std/assert";
import { Dog } from "./pets.ts";
Deno.test("barks", () => {
  assertEquals([new Dog("Rex").greet()], ["Rex: Woof"]);
});
Deno.test(function throws() { assertThrows(() => { throw new RangeError("no"); }, RangeError, "no"); });
Deno.test({ name: "later", ignore: true, fn() { throw 1; } });
Deno.test("hangs", () => { while (true) {} });
Deno.test("after", () => console.log("still here"));`;
  const { newEngine } = await compileProject({ files: { "pets.ts": PETS, "pets_test.ts": tests } });
  const results = newEngine().answer({
    type: "test",
    file: "pets_test.ts",
  }).tests!;
  assertEquals(
    results.map(({ name, isIgnored, failure }) => [name, isIgnored || (failure?.line ?? "ok")]),
    [
      ["barks", 4],
      ["throws", "ok"],
      ["later", true],
      ["hangs", 8],
      ["after", "ok"],
    ],
  );
  assertEquals([results[0].failure?.file, results[0].sides], ["pets_test.ts", {
    expected: '["Rex: Woof"]',
    actual: '["Rex: Miaow"]',
  }]);
  assertEquals(results[4].printed, ["still here"]);
});

permittedTest(
  "a program can be stopped at any step, and two names lead to one object",
  async () => {
    const main = `import { Dog } from "./pets.ts";
const rex = new Dog("Rex");
const same = rex;
for (const pet of [same]) if (import.meta.main) console.log(pet.greet());
throw new Error("Enough.");`;
    const { newEngine } = await compileProject({ files: { "main.ts": main, "pets.ts": PETS } }, {
      hasSteps: true,
    });
    const ask = (step?: number) =>
      newEngine().answer({
        type: "program",
        entries: ["main.ts"],
        stepping: { goal: step === undefined ? undefined : { step }, hiddenFields: [] },
      });
    const { itinerary, failure } = ask();
    assertEquals([itinerary!.calls.map(({ title }) => title), failure?.line], [[
      "Animal.constructor",
      "Animal.greet",
      "Dog.speak",
    ], 5]);
    const { kind, file, line, heap, calls, printed } = ask(itinerary!.calls[2].step).stop!;
    assertEquals([kind, file, line, calls.map(({ member }) => member), printed], [
      "call",
      "pets.ts",
      7,
      ["Animal.greet", "Dog.speak"],
      [],
    ]);
    assertEquals(
      heap.scopes.map(({ title, bindings }) =>
        `${title}: ${bindings.map((it) => `${it.name}→${it.target}`)}`
      ),
      [
        "main.ts: rex→0,same→0,pet→0",
        "Animal.greet: this→0",
        "Dog.speak: this→0",
      ],
    );
    const last = ask(itinerary!.thrownAt).stop!;
    assertEquals([last.kind, last.error, last.printed], ["throw", "Enough.", ["Rex: Miaow"]]);
  },
);

permittedTest("a learner's own world is shown, and their Creature is not ours", async () => {
  const { frame, calls, layers, guests } = await shown({
    files: {
      "life.ts": `import { Actor, GridWorld, Mover as Base, Direction } from "heirloom";
        export abstract class Mover extends Base { override act() { this.step(); } }
        export abstract class Creature extends Mover { constructor() { super(Direction.RIGHT); } }
        export class Red extends Creature {}
        export class Forest extends GridWorld<Actor> {
          constructor(seed: number, width: number) { super(seed, width, 2); this.add(new Red(), 0, 0); }
        }`,
    },
  });
  assertEquals([frame.status, frame.actors.map(({ kind, x }) => [kind, x])], [{
    width: 10,
    height: 2,
  }, [["Red", 1]]]);
  assertEquals(layers.map(({ className }) => className), [
    "Red",
    "Creature",
    "Mover",
    "HeirloomMover",
    "Actor",
  ]);
  assertEquals([calls.slice(0, 2), guests.HeirloomRed[0]], [
    ["Mover.act", "HeirloomMover.step"],
    "Red",
  ]);
});

permittedTest(
  "a subclass of our world is shown with its usual cast, and so is a world in a variable",
  async () => {
    const swamp = await shown(
      workshopCode(
        `class Swamp extends Forest { protected override afterActing() { console.log("squelch"); } }`,
      ),
    );
    assertEquals([swamp.spec?.world, swamp.frame.actors.length > 0, swamp.printed], [
      "forest",
      true,
      ["squelch"],
    ]);
    const held = await shown({
      files: {
        "main.ts": `import { Forest, Green } from "heirloom";
        const forest = new Forest(1, 3, 1); forest.add(new Green(), 2, 0);`,
      },
    });
    assertEquals(held.frame.actors.map(({ kind, x }) => [kind, x]), [["Green", 2]]);
  },
);

permittedTest(
  "statics, setters, enums, private methods and functions in fields show truly",
  async () => {
    const { layers, calls } = await shown(workshopCode(`
    enum Mood { Calm, Cross }
    abstract class Pet extends Green {
      protected stored = 0.0002;
      get joy() { return this.stored; }
      set joy(value: number) { this.stored = value; }
      private secret() {}
    }
    class Cat extends Pet {
      static lives = 9;
      static count() { return Cat.lives; }
      mood = Mood.Cross;
      override set joy(_value: number) {}
      override get joy() { return 1; }
      protected override move = () => { this.joy = Cat.count(); };
    }`));
    const [cat, pet] = layers.map(({ fields, methods }) => [
      ...fields.map(({ name, value }) => `${name} = ${value.text}`),
      ...methods.map(({ member, role }) => `${member.id} ${role}`),
    ]);
    assertEquals(cat, [
      "mood = Mood.Cross",
      "Cat.lives = 9",
      "Cat.count static",
      "Cat.set joy overrides",
      "Cat.joy overrides",
      "Cat.move overrides",
    ]);
    assertEquals(pet, [
      "stored = 0.0002",
      "Pet.joy overridden",
      "Pet.set joy overridden",
      "Pet.secret private",
    ]);
    assertEquals(calls.filter((id) => id.startsWith("Cat.")), [
      "Cat.move",
      "Cat.count",
      "Cat.set joy",
    ]);
  },
);

permittedTest("one file's tests run before its scene, and a project's do not", async () => {
  const code = `import { assertEquals } from "@std/assert";
import { Red } from "heirloom";
class Cat extends Red {}
Deno.test("wrong", () => assertEquals(1, 2));
Deno.test.ignore("left out", () => {});
Deno.test("right", () => {});`;
  const printedBy = async (given: Code) =>
    (await compileProject(given)).newEngine()
      .answer({ type: "start", spec: { world: "forest", seed: 1 } }).printed;
  assertEquals(await printedBy(workshopCode(code)), [
    "wrong ... FAILED",
    "Expected 2, got 1.",
    "right ... ok",
  ]);
  assertEquals(await printedBy({ files: { "main.ts": code } }), []);
});

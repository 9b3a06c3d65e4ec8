import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { workshopCode } from "../../src/compiler/code.ts";
import type { Engine } from "../../src/runs/engine.ts";
import type { WorldRequest } from "../../src/runs/messages.ts";
import type { RunSpec } from "../../src/runs/run_spec.ts";
import { permittedTest } from "../support/permissions.ts";
import { compileProject } from "../support/projects.ts";
import { seeded } from "../support/properties.ts";

const TICKS = 110;
const SPEC: RunSpec = {
  world: "forest",
  seed: 5,
  settings: { width: 6, height: 6, counts: { Mine: 3, Yellow: 1 } },
};

/** Ways to keep state: what goes at the top of the file, in the class, and in a go. */
const HABITS: Record<string, [top: string, member: string, go: string]> = {
  nothing: [
    "const STEPS = [1, 2];",
    "steps = STEPS; sum = 0;",
    "this.sum += this.steps[1] + Number(this.steps === STEPS)",
  ],
  "a static": ["", "static made = 0; serial = ++Mine.made;", "this.serial + Mine.made++"],
  "a variable": ["let total = 0;", "", "total += this.x"],
  "a list at the top": ["const seen: number[] = [];", "", "seen.push(this.x)"],
  "a list that is emptied": [
    "const seen: number[] = [];",
    "",
    "this.world.ticks % 7 ? seen.push(1) : seen.splice(0).length",
  ],
  "a closure at the top": ["const next = ((n) => () => n++)(0);", "", "next()"],
  "a function in a field": ["", "goes = 0; bump = () => ++this.goes;", "this.bump() + this.goes"],
  "a generator": [
    "function* count() { for (let n = 0;; n++) yield n; }",
    "counter = count();",
    "Number(this.counter.next().value)",
  ],
  "a frozen holder": ["", "bag = Object.freeze({ items: [0] });", "this.bag.items.push(1)"],
  "Math.random": [
    "const start = Math.random();",
    "lucky = Math.random();",
    "start + this.lucky + Math.random()",
  ],
};

const sourceFor = ([top, member, go]: readonly string[]) =>
  `${top}
class Mine extends Yellow {
  ${member}
  shown = 0;
  override get looks() { return { ...super.looks, shown: this.shown }; }
  override act(): void { super.act(); this.shown = (${go}); console.log(this.id, this.shown); }
  protected override onBlocked(): void {}
  protected override move(): void {}
}`;

/** What a screen would show after each request. */
function viewer(engine: Engine) {
  let lines: readonly string[] = [];
  return (request: WorldRequest) => {
    const { report, failure, printed } = engine.answer(request);
    assertEquals(failure, undefined);
    lines = printed ?? lines;
    return { frame: { ...report!.frame, events: [] }, lines };
  };
}

const LOOK: fc.Arbitrary<WorldRequest> = fc.oneof(
  fc.record({ type: fc.constant("advance"), ticks: fc.integer({ min: 1, max: 9 }) }),
  fc.record({ type: fc.constant("seek"), tick: fc.nat(TICKS) }),
  fc.record({
    type: fc.constant("watch"),
    watch: fc.option(
      fc.record({ follow: fc.integer({ min: 1, max: 4 }), breakOn: fc.subarray(["Mine.move"]) }),
      { nil: undefined },
    ),
  }),
);

for (const [name, habit] of Object.entries(HABITS)) {
  permittedTest(
    `looking and rewinding change no frame or output of code with ${name}`,
    async () => {
      const { newEngine } = await compileProject(workshopCode(sourceFor(habit)));
      const straight = viewer(newEngine());
      const truth = [straight({ type: "start", spec: SPEC })];
      while (truth.length < TICKS + 80) truth.push(straight({ type: "advance", ticks: 1 }));
      assert(truth[1].lines.length > 0);
      await fc.assert(
        fc.property(fc.array(LOOK, { minLength: 3, maxLength: 8 }), (looks) => {
          const ask = viewer(newEngine());
          ask({ type: "start", spec: SPEC });
          for (const look of [{ type: "seek", tick: TICKS } as const, ...looks]) {
            const seen = ask(look);
            assertEquals(seen, truth[seen.frame.tick]);
          }
        }),
        seeded(6),
      );
    },
  );
}

permittedTest(
  "code that keeps all its state in the world is rewound from a checkpoint",
  async () => {
    const workOfRewinding = async (habit: readonly string[]) => {
      const { newEngine } = await compileProject(workshopCode(sourceFor(habit)));
      let pieces = 0;
      const engine = newEngine(() => pieces++);
      engine.answer({ type: "start", spec: SPEC });
      engine.answer({ type: "seek", tick: TICKS });
      pieces = 0;
      engine.answer({ type: "seek", tick: 101 });
      return pieces;
    };
    assert(await workOfRewinding(HABITS.nothing) < 5);
    assert(await workOfRewinding(HABITS["a static"]) > 100);
  },
);

import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import * as fc from "fast-check";
import { Engine } from "../../src/runs/engine.ts";
import { ClassRegistry } from "../../src/runs/class_registry.ts";
import { Run } from "../../src/runs/run.ts";
import type { RunSpec } from "../../src/runs/run_spec.ts";
import { LoadedProgram } from "../../src/sandbox/loaded_program.ts";
import { Sandbox } from "../../src/sandbox/sandbox.ts";
import { WORLD_NAMES } from "../../src/library/recipes.ts";
import { dispatchSteps } from "../../src/xray/dispatch.ts";
import { layersOf } from "../../src/xray/layers.ts";
import type { Hierarchy } from "../../src/xray/hierarchy.ts";
import { Probe } from "../../src/xray/probe.ts";
import { evaluate, type TracedModules } from "../../src/compiler/traced_modules.ts";
import { permittedTest } from "../support/permissions.ts";
import { seeded } from "../support/properties.ts";
import { SPECS } from "../support/specs.ts";
import { theTextbook } from "../support/textbook.ts";

for (const [world, { spec, ticks }] of Object.entries(SPECS)) {
  permittedTest(
    `${world}: a run gives the same frames with the X-ray on, off, or turned on midway`,
    async () => {
      const { modules } = await theTextbook();
      const someTick = fc.integer({ min: 1, max: ticks / 2 });
      await fc.assert(
        fc.property(spec, someTick, fc.integer({ min: 1, max: 12 }), (spec, midway, follow) => {
          const [off, on, late] = [0, 1, 2].map(() => new Engine(modules));
          const watch = { follow, breakOn: ["Creature.become", "Walker.split", "Zombie.attack"] };
          off.answer({ type: "start", spec });
          late.answer({ type: "start", spec });
          on.answer({ type: "start", spec, watch });
          for (let tick = 1; tick <= ticks / 2; tick++) {
            if (tick === midway) late.answer({ type: "watch", watch });
            const [plain, ...watched] = [off, on, late].map((engine) =>
              engine.answer({ type: "advance", ticks: 1 }).report!
            );
            assert(watched[0].readout && !plain.readout);
            for (const { frame } of watched) assertEquals(frame, plain.frame);
          }
        }),
        seeded(4),
      );
    },
  );
}

function tracedClasses(modules: TracedModules, probe: Probe): ClassRegistry {
  return ClassRegistry.of(new LoadedProgram(new Sandbox(modules, undefined, { probe })));
}

/** The class whose version the language itself would pick. */
function resolvedBy(object: object, name: string): string {
  let prototype = Object.getPrototypeOf(object);
  while (!Object.hasOwn(prototype, name)) prototype = Object.getPrototypeOf(prototype);
  return prototype.constructor.name;
}

/** Calls every method and getter of every concrete class, and compares the X-ray with `plain`. */
function compareLookups(plain: ClassRegistry, modules: TracedModules, textbook: Hierarchy): void {
  const probe = new Probe();
  const traced = tracedClasses(modules, probe);
  let compared = 0;
  for (const kind of WORLD_NAMES.flatMap((world) => plain.kindsFor(world))) {
    const object = new (traced.classNamed(kind.name))();
    const layers = layersOf({ subject: { text: "", className: kind.name }, fields: [] }, textbook);
    const names = new Set<string>();
    for (let at = kind.prototype; at !== Object.prototype; at = Object.getPrototypeOf(at)) {
      Object.getOwnPropertyNames(at).forEach((name) => name !== "constructor" && names.add(name));
    }
    // These are shown as fields.
    for (const name of ["id", "x", "y"]) names.delete(name);
    for (const name of names) {
      const calls = probe.record(() => true, () => {
        try {
          const member = Reflect.get(object, name);
          if (typeof member === "function") member.call(object);
        } catch { /* With no world or arguments many fail, but only after the lookup. */ }
      });
      const [step] = dispatchSteps(calls, textbook, { showsPlumbing: true });
      const inForce = layers.flatMap(({ methods }) => methods)
        .filter(({ member, role }) => member.name === name && role !== "overridden");
      const expected = [resolvedBy(new kind(), name)];
      assertEquals(
        step.rungs.filter(({ state }) => state === "runs").map(({ className }) => className),
        expected,
      );
      assertEquals(inForce.map(({ member }) => member.owner), expected);
      compared++;
    }
  }
  assert(compared > 500, `only ${compared} lookups were compared`);
}

permittedTest(
  "for every concrete class and method, the X-ray names the class that the language picks",
  async () => {
    const { modules, textbook } = await theTextbook();
    compareLookups(new ClassRegistry(), modules, textbook);
  },
);

permittedTest("and it does so in the minified build", async () => {
  const { script, textbook } = await theTextbook();
  const { bundleText, squeeze } = await import("../../src/build/bundling/bundle.ts");
  const minified = await bundleText({ entryPoints: ["mod.ts"], globalName: "worlds" });
  const squeezed = await squeeze(`const modules = ${script};`);
  assert(!minified.includes("class Red extends"));
  const plain = new ClassRegistry(new Function(`${minified}; return worlds`)());
  compareLookups(
    plain,
    evaluate<TracedModules>(`(() => { ${squeezed}; return modules })()`),
    textbook,
  );
});

permittedTest("every recorded call site is the text that made the call", async () => {
  const { modules, textbook } = await theTextbook();
  for (const { spec, ticks } of Object.values(SPECS)) {
    const probe = new Probe();
    const run = new Run(
      (await fc.sample(spec, seeded(1)))[0],
      () => tracedClasses(modules, probe),
    );
    for (let tick = 0; tick < ticks / 3; tick++) {
      const calls = probe.record((member) => member.endsWith(".act"), () => run.step());
      for (
        const { site, name, callerOwner, depth, isReturn, call } of dispatchSteps(calls, textbook)
      ) {
        if (depth === 0 || isReturn || name === "constructor") continue;
        assert(site, `${call.member} from ${callerOwner} has no call site`);
        assertStringIncludes(textbook.quote(site.span), name);
        assertEquals(site.span.file, textbook.classNamed(callerOwner!)!.span.file);
      }
    }
  }
});

permittedTest("a break stops at the tick, and shows the go that reached the method", async () => {
  const engine = new Engine((await theTextbook()).modules);
  const cast = [{ kind: "Slinger", x: 0, y: 0 }, { kind: "Puffball", x: 4, y: 2 }, {
    kind: "Shambler",
    x: 5,
    y: 2,
  }];
  const spec: RunSpec = { world: "lawn", seed: 1, settings: { practice: true }, cast };
  engine.answer({ type: "start", spec, watch: { breakOn: ["Puffball.onRemoved"] } });
  let report = engine.answer({ type: "advance", ticks: 500 }).report!;
  while (report.readout?.recording?.cause !== "break" && report.frame.tick < 500) {
    report = engine.answer({ type: "advance", ticks: 500 }).report!;
  }
  const { calls, brokeOn } = report.readout!.recording!;
  assertEquals([brokeOn, calls[0].receiver.text], ["Puffball.onRemoved", "Shambler #3"]);
  assert(calls.some(({ member }) => member === brokeOn));
  assert(report.frame.events.some(({ type }) => type === "burst"));
});

permittedTest("switching an override off changes that run alone", async () => {
  const { modules } = await theTextbook();
  const afterOneTurn = (without?: string) => {
    const engine = new Engine(modules);
    const spec: RunSpec = {
      world: "forest",
      seed: 2,
      settings: { picture: [".....", "..G..", "....."] },
      without,
    };
    const { failure } = engine.answer({ type: "start", spec, watch: {} });
    const { x, y } = failure
      ? {} as { x?: number; y?: number }
      : engine.answer({ type: "seek", tick: 1 }).report!.frame.actors[0];
    return failure?.message ?? `${x}, ${y}`;
  };
  assert(afterOneTurn("Green.move") !== "2, 1");
  assertEquals(afterOneTurn(), "2, 1");
  assertStringIncludes(afterOneTurn("Green.successor"), "no successor to fall back on");
});

import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { workshopCode } from "../../src/compiler/code.ts";
import { Engine } from "../../src/runs/engine.ts";
import type { Request } from "../../src/runs/messages.ts";
import type { RunSpec } from "../../src/runs/run_spec.ts";
import { type DispatchFilter, dispatchSteps } from "../../src/xray/dispatch.ts";
import { layersOf } from "../../src/xray/layers.ts";
import { sentenceFor } from "../../src/xray/sentence.ts";
import { evaluate, type TracedGuest } from "../../src/compiler/traced_modules.ts";
import { whyNotSwitchOff } from "../../src/xray/what_if.ts";
import { permittedTest } from "../support/permissions.ts";
import { theTextbook } from "../support/textbook.ts";

const ONE_TICK: Request = { type: "advance", ticks: 1 };
const forest = (...picture: string[]): RunSpec => ({
  world: "forest",
  seed: 1,
  settings: { picture },
});

/** Follows actor 1 through one request. */
async function xray(
  spec: RunSpec,
  request: Request = ONE_TICK,
  code = "",
  filter: DispatchFilter = {},
) {
  const { modules, textbook, compiler } = await theTextbook();
  assertEquals(compiler.check(workshopCode(code)), []);
  const program = code ? compiler.compileGuest(workshopCode(code)) : undefined;
  const engine = new Engine(modules, program && evaluate<TracedGuest>(program.script));
  engine.answer({ type: "start", spec, watch: { follow: 1 } });
  const { report, failure } = engine.answer(request);
  assertEquals(failure, undefined);
  const hierarchy = textbook.with(program?.index);
  const steps = dispatchSteps(report!.readout!.recording!.calls, hierarchy, filter);
  const at = (member: string) => steps.find(({ call }) => call.member === member)!;
  const ladder = (member: string) =>
    at(member).rungs.map(({ className, state }) => `${className} ${state}`);
  return { engine, report: report!, hierarchy, steps, at, ladder };
}

permittedTest(
  "the lookup climbs to the first class with the method, and super starts higher",
  async () => {
    const { at, ladder } = await xray(forest("R.."));
    assertEquals(
      sentenceFor(at("Creature.move")),
      "Red does not define `move`, so the method in Creature runs.",
    );
    assertEquals(ladder("Creature.move"), [
      "Red lacks",
      "Creature runs",
      "Mover unreached",
      "Actor unreached",
    ]);
    assertEquals(ladder("Creature.act"), [
      "Red skipped",
      "Creature runs",
      "Mover unreached",
      "Actor hidden",
    ]);
    assertStringIncludes(sentenceFor(at("Creature.act")), "`super.act` starts looking above Red");
  },
);

permittedTest(
  "a call on this in a parent drops back to the bottom, with arguments and result",
  async () => {
    const { at } = await xray(forest("Y.."));
    assertStringIncludes(
      sentenceFor(at("Yellow.move")),
      "starts again from Yellow, so the method in Yellow runs",
    );
    const { call, site, className } = at("Yellow.canEnter");
    assertEquals([call.args.map(({ text }) => text), call.result?.text], [["1", "0"], "true"]);
    assertEquals([site?.declaredType, className], ["Mover", "Yellow"]);
    assertEquals(at("Mover.stride").member?.kind, "getter");
  },
);

permittedTest("a call on another object says so, and names its declared type", async () => {
  const call: Request = {
    type: "command",
    commands: [{ type: "call", actor: 1, method: "bumpInto", args: [{ actor: 2 }] }],
  };
  const { at, report } = await xray(forest("BG"), call);
  const step = at("Green.successor");
  assertEquals([step.isOnAnother, step.site?.declaredType, step.call.result?.text], [
    true,
    "Creature",
    "a new Blue",
  ]);
  assertStringIncludes(sentenceFor(step), "On another object, Green #2");
  assert(report.isAltered);
});

permittedTest("constructors start at the bottom and finish from the top", async () => {
  const { steps, report } = await xray(forest("G."), {
    type: "command",
    commands: [{ type: "create", kind: "Red", x: 1, y: 0 }],
  });
  const order = steps.filter(({ name }) => name === "constructor").map(({ owner, isReturn }) =>
    isReturn ? `back in ${owner}` : owner
  );
  assertEquals(order, [
    "Red",
    "Creature",
    "Mover",
    "Actor",
    "back in Mover",
    "back in Creature",
    "back in Red",
  ]);
  assertEquals(report.readout?.follow, 2);
});

permittedTest("plumbing shows only when asked for, and any member can be hidden", async () => {
  const members = async (filter: DispatchFilter) =>
    (await xray(forest("Y.."), ONE_TICK, "", filter)).steps.map(({ call }) => call.member);
  assert(!(await members({})).includes("GridWorld.isFree"));
  assert((await members({ showsPlumbing: true })).includes("GridWorld.isFree"));
  assertEquals((await members({ hidden: ["Yellow.move", "Mover.step"] })).slice(0, 2), [
    "Creature.act",
    "Mover.stride",
  ]);
});

permittedTest(
  "a class written after the build is traced like ours, however it is punctuated",
  async () => {
    const code = `class Purple extends Red {
    constructor(private laps = 0, ...rest: number[]) { super() }
    get bonus() { return this.laps > 0 ? 2 : 1 }
    private add({ n }: { n: number }, ...more: number[]) { if (n > 0) return n + more.length; else return 0 }
    protected override move() {
      for (const n of [1]) this.laps += this.add({ n }, ...[this.bonus])
      const nobody = this.world.creatureAt(9, 9)
      nobody?.act()
      super.move()
    }
  }`;
    const spec = { ...forest("..."), cast: [{ kind: "Purple", x: 0, y: 0 }] };
    const { at, ladder, hierarchy, report } = await xray(spec, ONE_TICK, code);
    assertEquals(ladder("Creature.move").slice(0, 3), [
      "Purple skipped",
      "Red lacks",
      "Creature runs",
    ]);
    assertEquals(hierarchy.quote(at("Creature.move").site!.span), "super.move()");
    assertEquals(at("Purple.add").call.result?.text, "2");
    const layers = layersOf(report.readout!.inspection!, hierarchy);
    assertEquals(
      layers.map(({ className, fields }) => [className, ...fields.map(({ name }) => name)]).slice(
        0,
        4,
      ),
      [
        ["Purple", "laps"],
        ["Red", "calmGoes", "ready"],
        ["Creature"],
        ["Mover", "heading"],
      ],
    );
    assertEquals(layers[0].methods.map(({ role }) => role), ["new", "new", "overrides"]);
  },
);

permittedTest("a field leads to the object that it holds", async () => {
  const { engine } = await xray(forest("GB"));
  const inspect = { actor: 1, fields: ["world", "squares", "squares"] };
  const { inspection } = engine.answer({ type: "watch", watch: { follow: 1, inspect } }).report!
    .readout!;
  assertEquals([inspection?.subject.text, inspection?.fields[1].value], ["list of 2", {
    text: "Blue #2",
    className: "Blue",
    actor: 2,
  }]);
});

permittedTest("only an override with something to fall back on can be switched off", async () => {
  const { textbook } = await theTextbook();
  const why = (id: string) => whyNotSwitchOff(textbook.member(id)!, textbook);
  assertEquals(why("Yellow.move"), undefined);
  assertStringIncludes(why("Red.successor")!, "Creature's successor is abstract");
  assertStringIncludes(why("Red.breed")!, "overrides nothing");
});

permittedTest("an actor that does nothing in its turn shows the calls made on it", async () => {
  const rows = [{ kind: "Tree", x: 0, y: 0 }, { kind: "Thief", x: 0, y: 64 }];
  const { steps } = await xray({ world: "shadowlife", seed: 1, settings: { rows } });
  assertEquals(steps.slice(0, 3).map(({ call }) => call.member), [
    "Fixture.blocksTheWay",
    "Tree.meetThief",
    "Walker.takeFruitFrom",
  ]);
});

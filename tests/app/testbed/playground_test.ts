import { assert, assertEquals } from "@std/assert";
import { showingsOf } from "../../../src/app/editor/panels/showings.ts";
import { WORLDS } from "../../../src/app/world/catalogue/mod.ts";
import { workshopCode } from "../../../src/compiler/code.ts";
import { Engine } from "../../../src/runs/engine.ts";
import type { LawnStatus } from "../../../src/worlds/lawn/mod.ts";
import { WORLD_NAMES, type WorldName } from "../../../src/library/recipes.ts";
import { evaluate, type TracedGuest } from "../../../src/compiler/traced_modules.ts";
import { theGear } from "../../marking/marking_gear.ts";
import { permittedTest } from "../../support/permissions.ts";
import { theTextbook } from "../../support/textbook.ts";

async function start(world: WorldName, source: string) {
  const { modules, textbook } = await theTextbook();
  const { diagnostics, compiled } = (await theGear()).adviser.compile(workshopCode(source));
  assertEquals(diagnostics, []);
  const { program, placeable } = compiled!;
  const spec = showingsOf(compiled!, textbook.with(program.index), world)[0].spec!;
  const engine = new Engine(modules, evaluate<TracedGuest>(program.script));
  const { frame } = engine.answer({ type: "start", spec }).report!;
  const frameAt = (tick: number) => engine.answer({ type: "seek", tick }).report!.frame;
  return { spec, placeable, frameAt, kinds: frame.actors.map(({ kind }) => kind) };
}

permittedTest("every starter is in the first frame, plays, and rewinds exactly", async () => {
  for (const world of WORLD_NAMES) {
    for (const source of Object.values(WORLDS[world].workshop.starters)) {
      const { placeable, kinds, frameAt } = await start(world, source);
      assert(kinds.includes(placeable.at(-1)!), source);
      const before = frameAt(120);
      frameAt(200);
      assertEquals(frameAt(120), before);
    }
  }
});

permittedTest(
  "a new plant is on sale at its cost, and a new zombie comes in the waves",
  async () => {
    const { frameAt } = await start("lawn", WORLDS.lawn.workshop.starters["A plant and a zombie"]);
    const { packets, spawned } = frameAt(1_000).status as LawnStatus;
    assertEquals(packets.find(({ kind }) => kind === "Tripod")?.cost, 250);
    assert(spawned.GoldKnight > 1);
  },
);

permittedTest("a class of another world brings that world with it", async () => {
  const { spec, kinds } = await start("forest", "class Mine extends Thief {}");
  assertEquals([spec.world, kinds.includes("Mine")], ["shadowlife", true]);
});

import { assert, assertAlmostEquals, assertEquals, assertThrows } from "@std/assert";
import { InputError } from "../../../src/core/input_error.ts";
import * as lawns from "../../../mod.ts";
import { DrawnWaves } from "../../../src/worlds/lawn/drawn_waves.ts";
import { practice, put, wait } from "./support.ts";

const { layLawn, LEVELS } = lawns;
const plant = (kind: string, x: number, y: number) => ({ type: "plant", kind, x, y });

Deno.test("planting costs once, and every refusal is free and says why", () => {
  const lawn = practice(200);
  lawn.obey(plant("Slinger", 3, 1));
  assertEquals([lawn.status.sun, lawn.status.reply], [100, { number: 1, refusal: undefined }]);
  const refusals: [unknown, string][] = [
    [plant("Stump", 3, 1), "A Slinger is growing there already."],
    [plant("Slinger", 4, 1), "Slinger is ready again in 4 s."],
    [plant("Twinpod", 4, 1), "Twinpod needs 75 more sun."],
    [plant("Stump", 9, 1), "Cell 9, 1 is not on the lawn."],
    [plant("Stump", 1.5, 1), "Cell 1.5, 1 is not on the lawn."],
    [plant("Shambler", 4, 1), 'This level has no plant called "Shambler".'],
    [{ type: "dig", x: 0, y: 0 }, "There is nothing to dig up there."],
    [null, "The lawn's commands are plant, dig, collect and autoCollect."],
  ];
  for (const [command, refusal] of refusals) {
    lawn.obey(command);
    assertEquals([lawn.status.reply.refusal, lawn.status.sun], [refusal, 100]);
  }
  assertEquals(lawn.status.planted, { Slinger: 1 });
});

Deno.test("a plant may go where a zombie stands, and is bitten", () => {
  const lawn = practice();
  put(lawn, new lawns.Shambler(), 4);
  lawn.obey(plant("Stump", 4, 2));
  lawn.tick();
  assert(lawn.plantAt(4, 2)!.vigour < 1);
});

Deno.test("sun trickles in, and pickups fade unless they are collected automatically", () => {
  const [byHand, automatic] = [false, true].map((autoCollect) => {
    const lawn = layLawn(1, { sun: 0, autoCollect });
    wait(lawn, 19);
    return [lawn.status.sun, lawn.pickups.length];
  });
  assertEquals([byHand, automatic], [[35, 1], [85, 0]]);
});

Deno.test("a practice lawn sends no zombies and is never won", () => {
  const lawn = practice();
  wait(lawn, 300);
  assertEquals([lawn.isOver, lawn.population], [false, []]);
});

Deno.test("each level offers one more plant than the last", () => {
  const counts = LEVELS.map((_, index) => layLawn(1, { level: index + 1 }).status.packets.length);
  assertEquals(counts, [1, 2, 3, 4, 5, 6, 7, 8, 8]);
});

Deno.test("levels name only kinds that exist", () => {
  const known = lawns.lawnRecipe.kinds.map(({ name }) => name);
  for (const { introduces, weights, boss = "Shambler" } of LEVELS) {
    for (const name of [...introduces, ...Object.keys(weights), boss]) {
      assert(known.includes(name), name);
    }
  }
});

function arrivals(seed: number, level: lawns.Level) {
  const waves = new DrawnWaves(seed, level, lawns.ZOMBIES);
  const seen = [];
  for (let tick = 1; !waves.areAllIn; tick++) {
    const { warning } = waves.status;
    for (const { zombie } of waves.advance(tick, false)) {
      seen.push({
        kind: zombie.constructor.name,
        wave: waves.begun,
        threat: zombie.threat,
        warning,
      });
    }
  }
  return seen;
}

Deno.test("kinds are drawn by weight", () => {
  const drawn = arrivals(5, { ...LEVELS[1], budget: 200 });
  const sprinters = drawn.filter(({ kind }) => kind === "Sprinter");
  assertAlmostEquals(sprinters.length / drawn.length, 2 / 5, 0.04);
});

Deno.test("waves grow, every level shows its new zombie, and the boss is announced", () => {
  for (const level of LEVELS.slice(0, -1)) {
    const drawn = arrivals(3, level);
    const threatOf = (number: number) =>
      drawn.reduce((sum, { wave, threat }) => sum + (wave === number ? threat : 0), 0);
    assert(threatOf(level.waves) >= 3 * threatOf(1), level.title);
    assert(drawn.some(({ kind }) => kind === level.introduces[1]), level.title);
  }
  const bosses = arrivals(3, LEVELS[7]).filter(({ kind }) => kind === "Groundskeeper");
  assertEquals(bosses.map(({ wave, warning }) => [wave, warning]), [[10, "boss"]]);
});

Deno.test("a guest plant gets a button and a guest zombie joins the waves", () => {
  class Boulder extends lawns.Stump {
    override get cost() {
      return 5;
    }
  }
  class Dawdler extends lawns.Shambler {}
  const lawn = layLawn(1, {}, [Boulder, Dawdler]);
  lawn.obey(plant("Boulder", 0, 0));
  assertEquals([lawn.status.sun, lawn.status.planted], [295, { Boulder: 1 }]);
  wait(lawn, 50);
  assert(lawn.status.spawned.Dawdler >= 1);
});

Deno.test("wrong settings are refused with the cause", () => {
  const at = (kind: string, y: number) => ({ kind, x: 1, y });
  assertThrows(() => layLawn(1, { level: 10 }), InputError, "no level 10");
  assertThrows(() => layLawn(1, { sun: -1 }), InputError, "starting sun");
  assertThrows(() => layLawn(1, { units: [at("Pea", 1)] }), InputError, '"Pea"');
  assertThrows(() => layLawn(1, { units: [at("Grump", 5)] }), InputError, "lanes are");
  assertThrows(
    () => layLawn(1, { units: [at("Stump", 1), at("Stump", 1)] }),
    InputError,
    "already",
  );
});

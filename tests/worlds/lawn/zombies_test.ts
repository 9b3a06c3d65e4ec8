import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import * as lawns from "../../../mod.ts";
import { eventsOf, practice, put, wait } from "./support.ts";

const { Drifter, Groundskeeper, Grump, Hopper, Potlid, Shambler, Splitter, Sprinter, Stump } =
  lawns;

Deno.test("a Sprinter is faster and frailer than a Shambler", () => {
  const lawn = practice();
  const [slow, fast] = [put(lawn, new Shambler(), 8), put(lawn, new Sprinter(), 8)];
  wait(lawn, 4);
  assertAlmostEquals(slow.x, 7, 1e-9);
  assert(fast.x < 6 && fast.maxHealth < slow.maxHealth);
});

Deno.test("a Potlid's armour soaks up damage, and passes on what it cannot take", () => {
  const potlid = put(practice(), new Potlid(), 8);
  potlid.takeDamage(140);
  assertEquals([potlid.looks.armour, potlid.looks.health], [10, 100]);
  potlid.takeDamage(30);
  assertEquals([potlid.looks.armour, potlid.looks.health], [0, 80]);
});

Deno.test("a Hopper leaps the first plant and bites the second", () => {
  const lawn = practice();
  const [first, second] = [put(lawn, new Stump(), 6), put(lawn, new Stump(), 5)];
  put(lawn, new Hopper(), 7);
  wait(lawn, 5);
  assertEquals([first.vigour === 1, second.vigour < 1], [true, true]);
});

Deno.test("a Drifter moves to the least defended lane beside it, and stays on an empty lawn", () => {
  const laneAfter = (defended: number[], lane: number) => {
    const lawn = practice();
    for (const y of defended) put(lawn, new Stump(), 0, y);
    const drifter = put(lawn, new Drifter(), 8, lane);
    wait(lawn, 6);
    return drifter.y;
  };
  assertEquals([laneAfter([1, 2], 2), laneAfter([], 2), laneAfter([0, 1], 0)], [3, 2, 0]);
});

Deno.test("a Grump walks faster the more it is hurt", () => {
  const lawn = practice();
  const grumps = [0, 50, 200].map((damage) => {
    const grump = put(lawn, new Grump(), 8);
    grump.takeDamage(damage);
    return grump;
  });
  wait(lawn, 2);
  assert(grumps[0].x > grumps[1].x && grumps[1].x > grumps[2].x);
});

Deno.test("a Splitter falls apart into two Crawlers, once", () => {
  const lawn = practice();
  const splitter = put(lawn, new Splitter(), 5);
  splitter.takeDamage(1000);
  splitter.takeDamage(1000);
  assertEquals(lawn.zombiesIn(2).map((zombie) => zombie.constructor.name), ["Crawler", "Crawler"]);
});

Deno.test("the Groundskeeper marches, rallies once its lid breaks, and rampages when low", () => {
  const lawn = practice();
  const boss = put(lawn, new Groundskeeper(), 8);
  const marching = boss.speed;
  wait(lawn, 3);
  assertEquals(lawn.status.spawned, { Groundskeeper: 1 });
  boss.takeDamage(Number(boss.looks.armour));
  wait(lawn, 8);
  assertEquals(lawn.status.spawned.Shambler, 6);
  boss.takeDamage(boss.maxHealth * 0.8);
  wait(lawn, 8);
  assertEquals([lawn.status.spawned.Shambler, eventsOf(lawn, "roared").length], [6, 2]);
  assert(boss.speed > 2 * marching);
});

Deno.test("no shot misses a zombie that runs through it in a single tick", () => {
  class Blur extends lawns.Zombie {
    constructor() {
      super(100, 50);
    }
  }
  for (let x = 4; x < 8; x += 0.1) {
    const lawn = practice();
    put(lawn, new lawns.Seed(), 3);
    const blur = put(lawn, new Blur(), x);
    wait(lawn, 0.5);
    assertEquals(blur.looks.health, 90, `from ${x}`);
  }
});

import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import * as lawns from "../../../mod.ts";
import { eventsOf, practice, put, wait } from "./support.ts";

const { Bramble, Chestnut, Frostfern, Puffball, Shambler, Slinger, Stump, Sunbell, Twinpod } =
  lawns;

Deno.test("a Slinger shoots only at a zombie that is ahead of it, in range and in its lane", () => {
  const lawn = practice();
  put(lawn, new Slinger(), 4);
  put(lawn, new Shambler(), 6, 1);
  put(lawn, new Shambler(), 3);
  const target = put(lawn, new Shambler(), lawns.GATE_X);
  wait(lawn, 2);
  assertEquals(eventsOf(lawn, "fired"), []);
  wait(lawn, 1.5);
  assertEquals(eventsOf(lawn, "hit").map(({ other }) => other), [target.id]);
  assertEquals(target.looks.health, 90);
});

Deno.test("a Twinpod fires two shots for each of a Slinger's", () => {
  const [single, twin] = [new Slinger(), new Twinpod()].map((plant) => {
    const lawn = practice();
    put(lawn, plant, 0);
    put(lawn, new Shambler(), 8);
    wait(lawn, 5);
    return eventsOf(lawn, "fired").length;
  });
  assertEquals([single, twin], [4, 8]);
});

Deno.test("a Frostfern's shots halve a zombie's speed, do not stack, and wear off", () => {
  const lawn = practice();
  const fern = put(lawn, new Frostfern(), 0);
  const zombie = put(lawn, new Shambler(), 8);
  const cellsInASecond = () => {
    const from = zombie.x;
    wait(lawn, 1);
    return from - zombie.x;
  };
  wait(lawn, 5);
  assertAlmostEquals(cellsInASecond(), zombie.speed / 2, 1e-9);
  fern.digUp();
  wait(lawn, 6);
  assertAlmostEquals(cellsInASecond(), zombie.speed, 1e-9);
});

Deno.test("a Chestnut aims at the nearest zombie in three lanes", () => {
  const lawn = practice();
  put(lawn, new Chestnut(), 0);
  const zombies = [[3, 0], [7, 1], [8, 2], [5, 3]].map(([x, y]) => put(lawn, new Shambler(), x, y));
  wait(lawn, 2);
  assertEquals(zombies.map(({ vigour }) => vigour < 1), [false, false, false, true]);
});

Deno.test("a Sunbell makes a pickup, which pays once", () => {
  const lawn = practice(0);
  put(lawn, new Sunbell(), 0);
  wait(lawn, 6);
  const [{ id }] = lawn.pickups;
  const before = lawn.status.sun;
  lawn.obey({ type: "collect", id });
  lawn.obey({ type: "collect", id });
  assertEquals(lawn.status.sun, before + 25);
});

Deno.test("a Stump holds a zombie for a long time, but not for ever", () => {
  const lawn = practice();
  const stump = put(lawn, new Stump(), 4);
  const zombie = put(lawn, new Shambler(), 4.6);
  wait(lawn, 20);
  assertEquals([zombie.x, zombie.vigour, stump.isInWorld], [4.6, 1, true]);
  wait(lawn, 10);
  assert(!stump.isInWorld && zombie.x < 4.6);
});

Deno.test("a Bramble hurts its biter, even with the bite that destroys it", () => {
  const lawn = practice();
  const bramble = put(lawn, new Bramble(), 4);
  const zombie = put(lawn, new Shambler(), 8);
  bramble.takeDamage(1000, zombie);
  assertEquals([bramble.isInWorld, zombie.looks.health], [false, 88]);
});

Deno.test("a Puffball bursts over the cells around it when eaten", () => {
  const lawn = practice();
  put(lawn, new Puffball(), 4);
  const places = [[4.5, 2], [5.2, 1], [3.5, 3], [4.5, 0], [7, 2]];
  const zombies = places.map(([x, y]) => put(lawn, new Shambler(), x, y));
  wait(lawn, 1);
  assertEquals(zombies.map(({ isInWorld }) => isInWorld), [false, false, false, true, true]);
});

Deno.test("a Puffball that is dug up does not burst", () => {
  const lawn = practice();
  put(lawn, new Puffball(), 4);
  const zombie = put(lawn, new Shambler(), 5);
  lawn.obey({ type: "dig", x: 4, y: 2 });
  assertEquals([lawn.plantAt(4, 2), zombie.vigour], [undefined, 1]);
});

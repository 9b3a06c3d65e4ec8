import { assert, assertAlmostEquals, assertEquals, assertThrows } from "@std/assert";
import { Actor, Direction, InputError, Random, World } from "../../src/core/mod.ts";

class Room extends World<undefined> {
  override get status() {
    return undefined;
  }
  protected override admit() {}
}

class Extra extends Actor {
  goes = 0;
  farewells = 0;
  onAct = () => {};
  override act() {
    this.goes++;
    this.onAct();
  }
  protected override onRemoved() {
    this.farewells++;
  }
  roll() {
    return this.random.next();
  }
}

function roomWith(...actors: Actor[]) {
  const room = new Room(1);
  actors.forEach((actor, x) => room.add(actor, x, 0));
  return room;
}

Deno.test("a newcomer waits for the next tick, and the removed have no go", () => {
  const [first, victim, newcomer] = [new Extra(), new Extra(), new Extra()];
  const room = roomWith(first, victim);
  first.onAct = () => {
    victim.remove();
    room.add(newcomer, 5, 5);
  };
  room.tick();
  assertEquals([first.goes, victim.goes, newcomer.goes], [1, 0, 0]);
  assertEquals(room.population, [first, newcomer]);
});

Deno.test("an actor is removed once, and cannot be added again", () => {
  const actor = new Extra();
  const room = roomWith(actor);
  actor.remove();
  actor.remove();
  assertEquals(actor.farewells, 1);
  assertThrows(() => room.add(actor, 0, 0), InputError, "added before");
});

Deno.test("an actor's luck does not depend on who came before it", () => {
  const rollAfter = (...others: Extra[]) => {
    const actor = new Extra();
    const room = roomWith(...others);
    others.forEach((other) => other.roll());
    room.add(actor, 7, 7);
    return actor.roll();
  };
  assertEquals(rollAfter(), rollAfter(new Extra(), new Extra()));
});

Deno.test("turns go clockwise, and backwards too", () => {
  assertEquals([1, 2, 3, 4, -1].map((quarters) => Direction.UP.turned(quarters).name), [
    "right",
    "down",
    "left",
    "up",
    "left",
  ]);
});

Deno.test("neighbouring places start evenly spread streams", () => {
  const firsts = Array.from(
    { length: 10_000 },
    (_, n) => Random.at(1, 0, n % 100, Math.floor(n / 100)).next(),
  );
  assert(firsts.every((value) => value >= 0 && value < 1));
  assertAlmostEquals(firsts.filter((value) => value < 0.25).length / firsts.length, 0.25, 0.02);
  assert(new Set(firsts).size > 9_990);
});

import { assert, assertEquals, assertThrows } from "@std/assert";
import * as heirloom from "../../mod.ts";

const { Actor, buildShadowLife, growForest, InputError, layLawn, RECIPES } = heirloom;

class Pond extends heirloom.World<undefined> {
  override get status() {
    return undefined;
  }
  protected override admit() {}
}
class Meadow extends heirloom.GridWorld {}

const EMPTY_WORLDS: Record<string, () => heirloom.World> = {
  forest: () => growForest(1, { picture: ["..", ".."] }),
  shadowlife: () => buildShadowLife({}),
  lawn: () => layLawn(1, { practice: true }),
  pond: () => new Pond(1),
  meadow: () => new Meadow(1, 2, 2),
};

class Slider extends heirloom.Red {
  protected override move() {
    this.x -= 1;
  }
}

Deno.test("each of our actors is taken in by its own world, and refused by all others", () => {
  for (const [home, { kinds }] of Object.entries(RECIPES)) {
    for (const [name, makeWorld] of Object.entries(EMPTY_WORLDS)) {
      for (const kind of kinds) {
        const world = makeWorld();
        const add = () => world.add(new kind(), 0, 0);
        if (name === home) add();
        else assertThrows(add, InputError, `${kind.name} lives in a`);
        assertEquals(world.population.length, name === home ? 1 : 0);
      }
    }
  }
});

Deno.test("an actor of no family is told what to extend, except on the lawn, which has room", () => {
  class Owl extends Actor {}
  const addTo = (name: string) => () => EMPTY_WORLDS[name]().add(new Owl(), 0, 0);
  assertThrows(
    addTo("forest"),
    InputError,
    "An Owl cannot live in a Forest. Its class must extend",
  );
  assertThrows(addTo("shadowlife"), InputError, "must extend Walker or Fixture");
  addTo("lawn")();
});

Deno.test("a subclass of our world takes its actors, and a mere look-alike does not", () => {
  class Grove extends heirloom.Forest {}
  class Arena extends Pond {
    creatureAt() {}
  }
  const grove = new Grove(1, 2, 2);
  grove.add(new heirloom.Red(), 0, 0);
  assertEquals(grove.census, { Red: 1 });
  assertThrows(() => new Arena(1).add(new heirloom.Red(), 0, 0), InputError, "lives in a Forest");
});

Deno.test("an actor's id and a world's ticks cannot be assigned", () => {
  const forest = growForest(1);
  assertEquals([Reflect.set(forest, "ticks", 9), Reflect.set(forest.population[0], "id", 9)], [
    false,
    false,
  ]);
});

Deno.test("a class that hides x or size behind a field of its own is told so", () => {
  class Field extends heirloom.Game {}
  for (const name of ["x", "y", "size", "rotation"]) {
    class Giant extends heirloom.Sprite {}
    const giant = Object.defineProperty(new Giant(), name, { value: 3, writable: true });
    assertThrows(() => new Field(1).add(giant, 0, 0), InputError, `Giant declares ${name} again`);
  }
});

Deno.test("what is no actor, or has no place, is refused by every world", () => {
  class Owl extends Actor {}
  for (const makeWorld of Object.values(EMPTY_WORLDS)) {
    const add = (actor: unknown, x: number) => () => makeWorld().add(actor as Owl, x, 0);
    assertThrows(add(Owl, 0), InputError, "new Owl()");
    assertThrows(add(undefined, 0), InputError, "not undefined");
    assertThrows(add(new heirloom.Chill(), 0), InputError, "not a Chill");
    assertThrows(add(new Owl(), NaN), InputError, "must be numbers");
  }
  assertThrows(() => new Meadow(1, 2, 2).add(new Owl(), 2, 0), InputError, "not in the world");
  assertThrows(() => new Meadow(1, 2.5, 2), InputError, "whole numbers");
  assertThrows(() => new Meadow(1, 1e5, 1e5), InputError, "25,000,000");
  assertThrows(() => EMPTY_WORLDS.forest().obey(null), InputError, "x and y");
});

Deno.test("a creature that assigns its x moves, until the edge or another is in its way", () => {
  for (
    const [row, cause, end] of [["....", "is not in the forest", "R..."], [
      "G...",
      "is taken",
      "GR..",
    ]]
  ) {
    const forest = growForest(1, { picture: [row] });
    const slider = new Slider();
    forest.add(slider, 3, 0);
    forest.tick();
    assert(forest.creatureAt(2, 0) === slider && forest.isFree(3, 0));
    assertThrows(() => [1, 2, 3].forEach(() => forest.tick()), InputError, cause);
    assertEquals(forest.picture, [end]);
  }
});

Deno.test("creatures may be swapped by hand between two turns", () => {
  const forest = growForest(1, { picture: ["GG"] });
  const [left, right] = forest.population;
  [left.x, right.x] = [right.x, left.x];
  forest.tick();
  assert(forest.creatureAt(0, 0) === right && forest.creatureAt(1, 0) === left);
});

Deno.test("a fixture is met where it stands now, whoever moved it", () => {
  class Ball extends heirloom.Pad {
    override meetWalker() {
      this.x -= 64;
    }
  }
  const world = buildShadowLife({ rows: [{ kind: "Gatherer", x: 64, y: 0 }], maxTicks: 9 });
  const [ball, fence] = [new Ball(), new heirloom.Fence()];
  world.add(ball, 0, 0);
  world.add(fence, 0, 640);
  world.tick();
  Object.assign(fence, { x: -192, y: 0 });
  while (!world.isOver) world.tick();
  assertEquals([world.outcome, world.walkers[0].x, ball.x], ["halted", -128, -192]);
  assert(!world.isBlocked(0, 640));
});

Deno.test("a unit that leaves the lanes, or a walker with no place, is refused", () => {
  const lawn = layLawn(1, { practice: true, units: [{ kind: "Shambler", x: 8, y: 4 }] });
  lawn.units[0].y++;
  assertThrows(() => lawn.tick(), InputError, "A Shambler moved to lane 5");
  const world = buildShadowLife({ rows: [{ kind: "Thief", x: 0, y: 0 }] });
  assertThrows(() => world.walkers[0].x = NaN, InputError, "A Thief cannot stand at NaN");
  assertEquals(world.walkers[0].x, 0);
});

Deno.test("an actor in no world reports to nobody, and is told why it has no random numbers", () => {
  const zombie = new heirloom.Potlid();
  zombie.takeDamage(10);
  assertEquals(zombie.looks.armour, 140);
  class Hasty extends Actor {
    size = this.random.next();
  }
  assertThrows(() => new Hasty(), InputError, "onAdded");
});

Deno.test("a tile that was open is blocked when a fence comes, or a gate on it shuts", () => {
  class Gate extends heirloom.Fence {
    isShut = false;
    override get blocksTheWay() {
      return this.isShut;
    }
  }
  const world = buildShadowLife({ rows: [{ kind: "Pad", x: 0, y: 0 }] });
  const [gate, fence] = [new Gate(), new heirloom.Fence()];
  const answers = [
    () => {},
    () => world.add(fence, 0, 0),
    () => fence.remove(),
    () => world.add(gate, 0, 0),
    () => gate.isShut = true,
  ].map((change) => (change(), world.isBlocked(0, 0)));
  assertEquals(answers, [false, true, false, false, true]);
});

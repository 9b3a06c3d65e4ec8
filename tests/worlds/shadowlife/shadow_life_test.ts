import { assert, assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { InputError } from "../../../src/core/mod.ts";
import * as life from "../../../src/worlds/shadowlife/mod.ts";
import { NOWHERE, PlaceTable } from "../../../src/worlds/shadowlife/place_table.ts";
import { Ground } from "../../../src/worlds/shadowlife/ground.ts";
import { PlaceSet } from "../../../src/worlds/shadowlife/place_set.ts";
import { Plot } from "../../../src/worlds/shadowlife/plot.ts";
import { copyState } from "../../../src/runs/copy_state.ts";
import { after, fruit, rowsFrom, walkers } from "./sketch.ts";

Deno.test("past a million walkers the run stops at once, and its frame stays small", () => {
  const world = after(
    999,
    "Pool 0,0 SignUp 0,2 SignDown 0,-2 SignLeft 2,0 SignRight -2,0 Thief 0,1",
  );
  const { actors, status } = world.frame();
  assertEquals([status.outcome, status.walkers], ["overcrowded", life.MAX_WALKERS + 1]);
  assert(actors.length > 5 && actors.length < 20);
});

Deno.test("fruit is neither made nor lost where there is no pool or golden tree", async () => {
  const kinds = life.shadowLifeRecipe.kinds.map(({ name }) => name)
    .filter((name) => name !== "Pool" && name !== "GoldenTree");
  const place = fc.nat(3).map((tiles) => tiles * 64);
  const row = fc.record({ kind: fc.constantFrom(...kinds), x: place, y: place });
  await fc.assert(
    fc.property(fc.array(row, { minLength: 20, maxLength: 40 }), (rows) => {
      const world = life.buildShadowLife({ rows, maxTicks: 30 });
      while (!world.isOver) world.tick();
      const carried = world.walkers.filter((walker) => walker.isCarrying).length;
      const total = fruit(world).reduce((sum: number, count) => sum + Number(count), carried);
      assertEquals(total, 3 * rows.filter(({ kind }) => kind === "Tree").length);
    }),
    { seed: 1 },
  );
});

Deno.test("a guest walker can be a row's kind, and splits into its own kind", () => {
  class Burglar extends life.Thief {}
  const world = life.buildShadowLife({ rows: rowsFrom("Burglar 0,1 Pool 0,0") }, [Burglar]);
  world.tick();
  assertEquals(world.walkers.map((walker) => walker.constructor), [Burglar, Burglar]);
});

Deno.test("every row gets an actor of its own, in file order, however the kinds are mixed", async () => {
  const kind = fc.constantFrom(...life.shadowLifeRecipe.kinds.map(({ name }) => name));
  const place = fc.nat(5).map((tiles) => tiles * 64);
  await fc.assert(
    fc.property(fc.array(fc.record({ kind, x: place, y: place }), { size: "large" }), (rows) => {
      const { population } = life.buildShadowLife({ rows });
      assertEquals(
        population.map((actor) => [actor.id, actor.constructor.name, actor.x, actor.y]),
        rows.map(({ kind, x, y }, index) => [index + 1, kind, x, y]),
      );
    }),
    { seed: 5, numRuns: 30 },
  );
});

Deno.test("a guest is made only when the rows before it have been added", () => {
  const story: string[] = [];
  class Mat extends life.Pad {
    constructor() {
      super();
      story.push(`made ${new.target.name}`);
    }
    protected override onAdded() {
      story.push(`added ${this.id}`);
    }
  }
  class Rug extends Mat {}
  life.buildShadowLife({ rows: rowsFrom("Mat 0,0 Rug 1,0 Mat 2,0") }, [Mat, Rug]);
  assertEquals(story, ["made Mat", "added 1", "made Rug", "added 2", "made Mat", "added 3"]);
});

Deno.test("a guest fixture that overrides act gets a go, and may remove itself", () => {
  class Gate extends life.Fence {
    override act() {
      this.remove();
    }
  }
  const world = life.buildShadowLife({ rows: rowsFrom("Gatherer 2,0 Fence -2,0") });
  world.add(new Gate(), 0, 0);
  while (!world.isOver) world.tick();
  assertEquals(world.walkers[0].x, -64);
});

Deno.test("a walker may leave the range of a file's numbers without wrapping round", () => {
  const rows = [{ kind: "Gatherer", x: -(2 ** 31), y: 0 }, {
    kind: "Fence",
    x: 2 ** 31 - 64,
    y: 0,
  }];
  const world = life.buildShadowLife({ rows });
  world.tick();
  assert(world.walkers[0].isActive);
});

Deno.test("wrong settings are refused with their cause", () => {
  const build = (sketch: string) => () => life.buildShadowLife({ rows: rowsFrom(sketch) });
  assertThrows(build("Dragon 0,0"), InputError, '"Dragon"');
  assertThrows(build("Tree 0.1,0"), InputError, "whole numbers");
  assertThrows(build("Fence=2 0,0"), InputError, "cannot start with 2 fruit");
});

Deno.test("a place table numbers places as a Map would, through growing and clearing", async () => {
  const coordinate = fc.oneof(fc.integer({ min: -3, max: 3 }), fc.maxSafeInteger());
  const table = new PlaceTable();
  await fc.assert(
    fc.property(fc.array(fc.tuple(coordinate, coordinate), { size: "large" }), (places) => {
      const expected = new Map<string, number>();
      table.clear();
      for (const [x, y] of places) {
        assertEquals(table.find(x, y), expected.get(`${x},${y}`) ?? NOWHERE);
        if (!expected.has(`${x},${y}`)) expected.set(`${x},${y}`, expected.size + 1);
        assertEquals(table.add(x, y), expected.get(`${x},${y}`));
      }
    }),
    { seed: 2, numRuns: 30 },
  );
});

Deno.test("a world runs the same with a fixture so far away that it has no plot", async () => {
  const kind = fc.constantFrom(...life.shadowLifeRecipe.kinds.map(({ name }) => name));
  const place = fc.nat(5).map((tiles) => tiles * 64);
  const end = (rows: life.Row[]) => {
    const world = life.buildShadowLife({ rows, maxTicks: 12 });
    while (!world.isOver) world.tick();
    return [walkers(world), fruit(world)];
  };
  const rows = fc.array(fc.record({ kind, x: place, y: place }), { minLength: 40, maxLength: 60 });
  await fc.assert(
    fc.property(
      rows,
      (near) => assertEquals(end([...near, { kind: "Pad", x: 1e9, y: 1e9 }]), end(near)),
    ),
    { seed: 4 },
  );
});

Deno.test("a walker that wanders off leaves the world no heavier", () => {
  const weightAfter = (ticks: number) => copyState(after(ticks, "Gatherer 0,0 Thief 1,0"))!.weight;
  assertEquals(weightAfter(100_000), weightAfter(10));
});

Deno.test("a place set forgets its places however often it is cleared", () => {
  const plot = new Plot(0, 0, 2, 2);
  const places = new PlaceSet(new Ground(plot), plot.size);
  places.add(64, 0);
  for (let clearing = 0; clearing < 70_000; clearing++) {
    places.clear();
    assert(!places.has(64, 0) && !places.has(0, 0));
  }
});

Deno.test("a tile is blocked just while a fence stands on it, on the plot or off it", async () => {
  const kind = fc.constantFrom("Fence", "Pad");
  const place = fc.nat(2).map((tiles) => tiles * 64);
  const plot = fc.constantFrom(new Plot(), new Plot(0, 0, 2, 2));
  const rows = fc.array(fc.record({ kind, x: place, y: place, isRemoved: fc.boolean() }));
  await fc.assert(
    fc.property(plot, rows, (plot, rows) => {
      const world = new life.ShadowLife(0, Infinity, plot);
      for (const { kind, x, y, isRemoved } of rows) {
        const fixture = kind === "Fence" ? new life.Fence() : new life.Pad();
        world.add(fixture, x, y);
        if (isRemoved) fixture.remove();
      }
      for (const { x, y } of rows) {
        const standing = rows.filter((row) => row.x === x && row.y === y && !row.isRemoved);
        assertEquals(world.isBlocked(x, y), standing.some(({ kind }) => kind === "Fence"));
        if (standing.length > 0) assert(world.hostAt(x, y) !== undefined);
      }
      assertEquals([world.isBlocked(640, 0), world.hostAt(640, 0)], [false, undefined]);
    }),
    { seed: 6 },
  );
});

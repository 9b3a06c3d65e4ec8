import { assert, assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { Direction, InputError } from "../../../src/core/mod.ts";
import * as life from "../../../src/worlds/shadowlife/mod.ts";
import { copyState } from "../../../src/runs/copy_state.ts";
import { after, fruit, rowsFrom } from "./sketch.ts";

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

Deno.test("a fixture takes turns from the tick after it is added until it is removed", () => {
  const turns: string[] = [];
  class Flower extends life.Pad {
    override act() {
      turns.push(`${this.x} in tick ${this.world.ticks}`);
      if (this.world.ticks === 3) this.world.population.at(-2)!.remove();
    }
  }
  class Sower extends life.Gatherer {
    protected override lookAround() {
      this.world.add(new Flower(), this.world.ticks, 64);
    }
  }
  const world = new life.ShadowLife(1);
  world.add(new Sower(), 0, 0);
  for (let tick = 0; tick < 3; tick++) world.tick();
  assertEquals(turns, ["1 in tick 2", "1 in tick 3"]);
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

Deno.test("a walker that wanders off leaves the world no heavier", () => {
  const weightAfter = (ticks: number) => copyState(after(ticks, "Gatherer 0,0 Thief 1,0"))!.weight;
  assertEquals(weightAfter(100_000), weightAfter(10));
});

Deno.test("a fence lets walkers by whenever it says that it does not block", () => {
  class Gate extends life.Fence {
    isOpen = false;
    override get blocksTheWay() {
      return !this.isOpen;
    }
  }
  const world = life.buildShadowLife({ rows: rowsFrom("Gatherer 2,0 Gatherer 1,1 Fence -2,0") });
  const gates = [new Gate(), new Gate()];
  gates.forEach((gate, row) => world.add(gate, 0, row * 64));
  world.tick();
  gates[0].isOpen = true;
  while (!world.isOver) world.tick();
  assertEquals(world.walkers.map(({ x }) => x), [-64, 64]);
});

Deno.test("a third kind of walker follows signs, splits in pools and rests at fences", () => {
  class Tourist extends life.Walker {
    constructor() {
      super(Direction.RIGHT);
    }
    protected override visit(host: life.Host) {
      host.meetWalker(this);
    }
  }
  const rows = rowsFrom("Tourist 0,0 Tree 1,0 SignDown 1,0 Pool 1,2 Fence -1,2 Fence 4,2");
  const world = life.buildShadowLife({ rows, maxTicks: 20 }, [Tourist]);
  while (!world.isOver) world.tick();
  assertEquals(world.walkers.map(({ x, y }) => [x, y]), [[192, 128], [0, 128]]);
  assertEquals([world.outcome, fruit(world)], ["halted", [3]]);
});

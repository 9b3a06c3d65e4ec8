import { assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { FlatForest } from "../../bench/flat_forest.ts";
import { FlatShadowLife } from "../../bench/flat_shadowlife.ts";
import { classicForest } from "../../bench/forest.ts";
import { stateOf } from "../../bench/shadowlife.ts";
import { buildShadowLife, shadowLifeRecipe } from "../../src/worlds/shadowlife/mod.ts";

Deno.test("the flat ShadowLife agrees with the classes on every tick of any world", async () => {
  const kind = fc.constantFrom(...shadowLifeRecipe.kinds.map(({ name }) => name), "Thief");
  const place = fc.integer({ min: -2, max: 2 }).map((tiles) => tiles * 64);
  const rows = fc.array(fc.record({ kind, x: place, y: place }), { minLength: 30, maxLength: 60 });
  await fc.assert(
    fc.property(rows, (rows) => {
      const world = buildShadowLife({ rows, maxTicks: 12 });
      const flat = new FlatShadowLife(rows);
      while (!world.isOver) {
        world.tick();
        flat.tick();
        assertEquals(flat.state, stateOf(world));
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

Deno.test("the flat forest agrees with the classes on every turn", () => {
  for (let seed = 1; seed <= 20; seed++) {
    const forest = classicForest(12, seed);
    const flat = new FlatForest(forest);
    while (forest.ticks < 60) {
      forest.tick();
      flat.tick();
      assertEquals(flat.letters, forest.picture.join(""));
    }
  }
});

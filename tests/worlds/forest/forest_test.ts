import { assert, assertEquals, assertNotEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { InputError } from "../../../src/core/mod.ts";
import { type ForestSettings, growForest } from "../../../src/worlds/forest/mod.ts";

Deno.test("every creature is always on a square of its own, and the census counts it", async () => {
  const side = fc.integer({ min: 1, max: 7 });
  const pictures = fc.tuple(side, side).chain(([width, height]) => {
    const row = fc.string({
      unit: fc.constantFrom(..."..RYGB"),
      minLength: width,
      maxLength: width,
    });
    return fc.array(row, { minLength: height, maxLength: height });
  });
  await fc.assert(
    fc.property(fc.nat(), pictures, (seed, picture) => {
      const forest = growForest(seed, { picture });
      while (forest.ticks < 20) {
        forest.tick();
        const { population, census } = forest;
        assert(population.every((one) => forest.creatureAt(one.x, one.y) === one));
        assertEquals(forest.picture.join("").replaceAll(".", "").length, population.length);
        assertEquals(Object.values(census).reduce((a, b) => a + b, 0), population.length);
      }
    }),
    { seed: 1 },
  );
});

Deno.test("a seed decides the whole run", () => {
  const end = (seed: number) => {
    const forest = growForest(seed);
    while (forest.ticks < 30) forest.tick();
    return forest.picture;
  };
  assertEquals(end(7), end(7));
  assertNotEquals(end(7), end(8));
});

Deno.test("a forest of 1,000 by 1,000 runs, and its frame carries the picture alone", () => {
  const forest = growForest(1, { width: 1_000, height: 1_000 });
  forest.tick();
  const { actors, status } = forest.frame();
  assertEquals([actors.length, status.picture.length, status.census.Green], [0, 1_000, 10]);
});

Deno.test("wrong settings are refused with their cause", () => {
  const cases: [ForestSettings, string][] = [
    [{ width: 4, height: 4 }, "more creatures (25) than free squares (16)"],
    [{ width: 2_001 }, "1 to 2,000"],
    [{ counts: { Pink: 1 } }, '"Pink"'],
    [{ rules: { deathChance: 2 } }, "from 0 to 1"],
    [{ picture: ["..", "."] }, "Row 2"],
  ];
  for (const [settings, cause] of cases) {
    assertThrows(() => growForest(1, settings), InputError, cause);
  }
});

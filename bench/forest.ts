import { type Forest, growForest } from "../src/worlds/forest/mod.ts";
import { CLASSIC_COUNTS, DEFAULT_SIDE } from "../src/worlds/forest/recipe.ts";
import { type Benchmark, race, requireSame, type Times } from "./benchmark.ts";
import { FlatForest } from "./flat_forest.ts";

const TURNS = 100;

/** A square forest that starts as crowded as the classic one. */
export function classicForest(side: number, seed: number = 1): Forest {
  const counts = Object.entries(CLASSIC_COUNTS)
    .map(([kind, count]) => [kind, Math.round(count * (side / DEFAULT_SIDE) ** 2)]);
  return growForest(seed, { width: side, height: side, counts: Object.fromEntries(counts) });
}

export const benchmarks: readonly Benchmark[] = [
  {
    name: "Forest: 100 × 100 against flat arrays",
    target: 2,
    measure(): Times {
      const classes = classicForest(100);
      const flat = new FlatForest(classes);
      for (let turn = 0; turn < TURNS; turn++) for (const each of [classes, flat]) each.tick();
      requireSame(classes.picture.join(""), flat.letters);
      return race(TURNS, () => classicForest(100), () => new FlatForest(classicForest(100)));
    },
  },
  {
    name: "Forest: 100 × 100 against 32 × 32",
    target: 13,
    measure: () => race(TURNS, () => classicForest(100), () => classicForest(32)),
  },
];

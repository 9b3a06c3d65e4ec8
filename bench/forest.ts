import type { Kind } from "../src/core/mod.ts";
import { type Forest, forestRecipe, growForest } from "../src/worlds/forest/mod.ts";
import { CLASSIC_COUNTS, DEFAULT_SIDE } from "../src/worlds/forest/recipe.ts";
import {
  againstFlatArrays,
  type Benchmark,
  emptySubclassesOf,
  race,
  requireSame,
  type Times,
} from "./benchmark.ts";
import { FlatForest } from "./flat_forest.ts";

const TURNS = 100;

/** A square forest that starts as crowded as the classic one, with our classes or subclasses. */
export function classicForest(side: number, seed = 1, subclasses: readonly Kind[] = []): Forest {
  const prefix = subclasses.length > 0 ? "My" : "";
  const counts = Object.entries(CLASSIC_COUNTS).flatMap(([kind, count]) => [
    [kind, 0],
    [prefix + kind, Math.round(count * (side / DEFAULT_SIDE) ** 2)],
  ]);
  const settings = { width: side, height: side, counts: Object.fromEntries(counts) };
  return growForest(seed, settings, subclasses);
}

function againstFlat(subclasses?: readonly Kind[]): Times {
  const classes = classicForest(100, 1, subclasses);
  const flat = new FlatForest(classicForest(100));
  for (let turn = 0; turn < TURNS; turn++) for (const each of [classes, flat]) each.tick();
  requireSame(classes.picture.join(""), flat.letters);
  return race(
    TURNS,
    () => classicForest(100, 1, subclasses),
    () => new FlatForest(classicForest(100)),
  );
}

const { ours, subclasses } = againstFlatArrays(
  "Forest: 100 × 100",
  againstFlat,
  () => againstFlat(emptySubclassesOf(forestRecipe.kinds)),
);

export const benchmarks: readonly Benchmark[] = [
  ours,
  {
    name: "Forest: 100 × 100 against 32 × 32",
    target: 13,
    measure: () => race(TURNS, () => classicForest(100), () => classicForest(32)),
  },
  ...subclasses,
];

import type { Kind } from "../src/core/mod.ts";
import {
  buildShadowLife,
  type Row,
  type ShadowLife,
  shadowLifeRecipe,
} from "../src/worlds/shadowlife/mod.ts";
import {
  againstFlatArrays,
  type Benchmark,
  emptySubclassesOf,
  race,
  requireSame,
  type Times,
} from "./benchmark.ts";
import { FlatShadowLife } from "./flat_shadowlife.ts";
import { pens, WALKERS_PER_PEN } from "./pens.ts";

const TICKS = 300;
const PENS = 3_000 / WALKERS_PER_PEN;

/** The same numbers as `FlatShadowLife.state`. */
export function stateOf(world: ShadowLife): number[] {
  return [...world.status.piles, ...world.walkers.flatMap(({ x, y }) => [x, y])];
}

function world(inhabited: number, total: number = inhabited): () => ShadowLife {
  const rows = pens(inhabited, total);
  return () => buildShadowLife({ rows });
}

function flatWorld(inhabited: number): () => FlatShadowLife {
  const rows = pens(inhabited);
  return () => new FlatShadowLife(rows);
}

function againstFlat(rows: readonly Row[], subclasses: readonly Kind[] = []): Times {
  const prefix = subclasses.length > 0 ? "My" : "";
  const ownRows = rows.map((row) => ({ ...row, kind: prefix + row.kind }));
  const build = (): ShadowLife => buildShadowLife({ rows: ownRows }, subclasses);
  const classes = build();
  const flat = new FlatShadowLife(rows);
  for (let tick = 0; tick < TICKS; tick++) for (const each of [classes, flat]) each.tick();
  requireSame(stateOf(classes), flat.state);
  return race(TICKS, build, () => new FlatShadowLife(rows));
}

const { ours, subclasses } = againstFlatArrays(
  "ShadowLife: 3,000 walkers",
  () => againstFlat(pens(PENS)),
  () => againstFlat(pens(PENS), emptySubclassesOf(shadowLifeRecipe.kinds)),
);

export const benchmarks: readonly Benchmark[] = [
  ours,
  {
    name: "ShadowLife: 3,000 walkers against 300",
    target: 15,
    measure: () => race(TICKS, world(PENS), world(PENS / 10)),
  },
  {
    name: "ShadowLife: ten times the scenery",
    target: 1.5,
    measure: () => race(TICKS / 10, world(PENS, 10 * PENS), world(PENS)),
  },
  {
    // Shows how much of the growth is the machine's, whatever the classes do.
    name: "ShadowLife's flat arrays: 3,000 walkers against 300",
    measure: () => race(TICKS, flatWorld(PENS), flatWorld(PENS / 10)),
  },
  ...subclasses,
];

import * as fc from "fast-check";
import type { RunSpec, TimedCommand } from "../../src/runs/run_spec.ts";
import { PLANTS, RECIPES, type WorldName } from "../../src/library/mod.ts";

const seed = fc.integer({ min: 0, max: 1_000 });
const upTo = (max: number) => fc.integer({ min: 0, max });
const tile = upTo(5).map((n) => n * 64);
const kindIn = (kinds: readonly { name: string }[]) =>
  fc.constantFrom(...kinds.map(({ name }) => name));

const planting = fc.record({ tick: upTo(300), kind: kindIn(PLANTS), x: upTo(8), y: upTo(4) })
  .map(({ tick, ...plant }): TimedCommand => ({
    tick,
    command: { type: "play", move: { type: "plant", ...plant } },
  }));

/** Random runs of each world, and a number of ticks in which plenty happens. */
export const SPECS: Record<WorldName, { spec: fc.Arbitrary<RunSpec>; ticks: number }> = {
  forest: { ticks: 120, spec: seed.map((seed) => ({ world: "forest", seed })) },
  shadowlife: {
    ticks: 120,
    spec: fc.array(fc.record({ kind: kindIn(RECIPES.shadowlife.kinds), x: tile, y: tile }), {
      minLength: 12,
      maxLength: 25,
    })
      // One pool is enough to split walkers, and cannot double them without end.
      .map((rows) => rows.filter(({ kind }) => kind !== "Pool"))
      .map((
        rows,
      ) => [...rows, { kind: "Gatherer", x: 448, y: 64 }, { kind: "Pool", x: 384, y: 64 }, {
        kind: "Thief",
        x: 64,
        y: 384,
      }])
      .map((rows) => ({ world: "shadowlife", seed: 0, settings: { rows, maxTicks: 100 } })),
  },
  lawn: {
    ticks: 900,
    spec: fc.tuple(seed, fc.array(planting, { minLength: 8, maxLength: 20 })).map((
      [seed, history],
    ) => ({
      world: "lawn",
      seed,
      settings: { level: 8, sun: 5_000 },
      cast: ["Hopper", "Splitter", "Drifter", "Groundskeeper", "Grump"].map((kind, y) => ({
        kind,
        x: 8,
        y,
      })),
      history: history.sort((a, b) => a.tick - b.tick),
    })),
  },
};

import type { Placement, RunSpec } from "../../runs/run_spec.ts";
import { LANES } from "../../worlds/lawn/measures.ts";
import { WORLD_NAMES, type WorldName } from "../../worlds/mod.ts";
import { TILE_SIZE } from "../../worlds/shadowlife/tile.ts";
import type { Hierarchy } from "../../xray/hierarchy.ts";

/** A learner's classes that descend from any of these. */
type Newcomers = (...ancestors: string[]) => string[];

const FAMILIES: Readonly<Record<WorldName, readonly string[]>> = {
  forest: ["Creature"],
  shadowlife: ["Walker", "Fixture"],
  lawn: ["Unit", "Shot"],
};

const FOREST = { width: 11, height: 8, counts: { Red: 2, Yellow: 2, Green: 6, Blue: 1 } };
const MAX_FOREST_KINDS = 12;
const OF_EACH_KIND = 4;

const YARD_WIDTH = 10;
const MAX_YARD_KINDS = 3;
/** A gatherer shuttles along this, and the signs turn back whoever overshoots. */
const YARD_ROW = { SignRight: 1, Tree: 2, Stockpile: 8, SignLeft: 9 };
const YARD_MIDDLE = 5;

const LAWN = { level: 2, sun: 1_000, autoCollect: true };
const LANES_FROM_THE_MIDDLE = [2, 1, 3, 0, 4];
const [PLANT_COLUMN, ZOMBIE_COLUMN] = [1, 8];

const SETTINGS: Readonly<Record<WorldName, (newcomers: Newcomers) => unknown>> = {
  forest(newcomers): unknown {
    const counts = newcomers("Creature").slice(0, MAX_FOREST_KINDS)
      .map((kind) => [kind, OF_EACH_KIND]);
    return { ...FOREST, counts: { ...FOREST.counts, ...Object.fromEntries(counts) } };
  },

  shadowlife(newcomers): unknown {
    const kinds = ["Gatherer", ...newcomers("Walker", "Fixture").slice(0, MAX_YARD_KINDS)];
    const rows = kinds.flatMap((kind, index) => yardRow(kind, 2 * index + 1, newcomers));
    const tiles = [...fenceAround(YARD_WIDTH, 2 * kinds.length + 1), ...rows];
    return { rows: tiles.map(({ kind, x, y }) => ({ kind, x: x * TILE_SIZE, y: y * TILE_SIZE })) };
  },

  lawn(newcomers): unknown {
    const [plants, zombies] = [newcomers("Plant"), newcomers("Zombie")];
    const fights = Math.min(LANES, Math.max(1, plants.length, zombies.length));
    const units = LANES_FROM_THE_MIDDLE.flatMap((y, index) => [
      { kind: plants[index] ?? "Slinger", x: PLANT_COLUMN, y },
      ...index < fights ? [{ kind: zombies[index] ?? "Shambler", x: ZOMBIE_COLUMN, y }] : [],
    ]);
    return { ...LAWN, units };
  },
};

/**
 * A world in which a learner's classes are on show from the first frame: the chosen one, unless they
 * all belong in another.
 */
export function playground(
  chosen: WorldName,
  placeable: readonly string[],
  hierarchy: Hierarchy,
): RunSpec {
  const newcomers: Newcomers = (...ancestors) =>
    placeable.filter((kind) => ancestors.some((it) => hierarchy.descendsFrom(kind, it)));
  const world = [chosen, ...WORLD_NAMES].find((it) => newcomers(...FAMILIES[it]).length > 0) ??
    chosen;
  return { world, seed: 1, settings: SETTINGS[world](newcomers) };
}

/** A run without the classes that do not exist yet, or that `new` cannot make. */
export function withOnly(spec: RunSpec, isAvailable: (kind: string) => boolean): RunSpec {
  const kept = (all?: readonly Placement[]): Placement[] | undefined =>
    all?.filter(({ kind }) => isAvailable(kind));
  const settings = spec.settings as { rows?: Placement[] };
  return { ...spec, cast: kept(spec.cast), settings: { ...settings, rows: kept(settings.rows) } };
}

function yardRow(kind: string, y: number, newcomers: Newcomers): Placement[] {
  const row = Object.entries(YARD_ROW).map(([fixture, x]) => ({ kind: fixture, x, y }));
  // A thief sets off upwards, so it starts below a sign that turns it into the row.
  if (newcomers("Thief").includes(kind)) return [...row, { kind, x: YARD_ROW.SignLeft, y: y + 1 }];
  if (!newcomers("Fixture").includes(kind)) return [...row, { kind, x: YARD_MIDDLE, y }];
  return [...row, { kind, x: YARD_MIDDLE - 1, y }, { kind: "Gatherer", x: YARD_MIDDLE + 2, y }];
}

function fenceAround(right: number, bottom: number): Placement[] {
  const fences: Placement[] = [];
  for (let y = 0; y <= bottom; y++) {
    for (let x = 0; x <= right; x++) {
      if (x % right === 0 || y % bottom === 0) fences.push({ kind: "Fence", x, y });
    }
  }
  return fences;
}

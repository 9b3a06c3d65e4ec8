import type { Placement, RunSpec } from "../../runs/run_spec.ts";
import type { WorldName } from "../../worlds/mod.ts";
import type { Hierarchy } from "../../xray/hierarchy.ts";
import type { Newcomers } from "../world/catalogue/entry.ts";
import { WORLD_ENTRIES, WORLDS } from "../world/catalogue/mod.ts";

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
  const world = [chosen, ...WORLD_ENTRIES.map(([name]) => name)]
    .find((name) => newcomers(...WORLDS[name].workshop.families).length > 0) ??
    chosen;
  return { world, seed: 1, settings: WORLDS[world].workshop.settingsFor(newcomers) };
}

/** A run without the classes that do not exist yet, or that `new` cannot make. */
export function withOnly(spec: RunSpec, isAvailable: (kind: string) => boolean): RunSpec {
  const kept = (all?: readonly Placement[]): Placement[] | undefined =>
    all?.filter(({ kind }) => isAvailable(kind));
  const settings = spec.settings as { rows?: Placement[] };
  return { ...spec, cast: kept(spec.cast), settings: { ...settings, rows: kept(settings.rows) } };
}

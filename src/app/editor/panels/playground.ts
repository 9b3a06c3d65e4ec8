import type { Compiled } from "../../../compiler/advice/diagnostic.ts";
import type { Placement, RunSpec } from "../../../runs/run_spec.ts";
import type { WorldName } from "../../../library/recipes.ts";
import type { Hierarchy } from "../../../xray/hierarchy.ts";
import { aliasOf } from "../../../xray/shadowing.ts";
import type { Newcomers } from "../../world/catalogue/entry.ts";
import { WORLDS } from "../../world/catalogue/mod.ts";

/** One of our worlds, in which a learner's classes are on show from the first frame. */
export function playground(
  world: WorldName,
  placeable: readonly string[],
  hierarchy: Hierarchy,
): RunSpec {
  const settings = WORLDS[world].workshop.settingsFor(newcomersAmong(placeable, hierarchy));
  return { world, seed: 1, settings };
}

/** Finds those that descend from our classes of some names. A learner's namesake is not ours. */
export function newcomersAmong(placeable: readonly string[], hierarchy: Hierarchy): Newcomers {
  const ourName = (name: string): string =>
    hierarchy.classNamed(aliasOf(name)) ? aliasOf(name) : name;
  return (...ancestors) =>
    placeable.filter((kind) => ancestors.some((it) => hierarchy.descendsFrom(kind, ourName(it))));
}

/** A run without the classes that do not exist yet, or that `new` cannot make. */
function withOnly(spec: RunSpec, isAvailable: (kind: string) => boolean): RunSpec {
  const kept = (all?: readonly Placement[]): Placement[] | undefined =>
    all?.filter(({ kind }) => isAvailable(kind));
  const settings = spec.settings as { rows?: Placement[] };
  return { ...spec, cast: kept(spec.cast), settings: { ...settings, rows: kept(settings.rows) } };
}

/** A scene's run with a learner's code in it, and without the classes that they have not written yet. */
export function specWith(
  spec: RunSpec,
  compiled: Compiled | undefined,
  textbook: Hierarchy,
): RunSpec {
  const { program, placeable = [] } = compiled ?? {};
  const isAvailable = (kind: string): boolean =>
    placeable.includes(kind) || textbook.classNamed(kind) !== undefined;
  return { ...withOnly(spec, isAvailable), program };
}

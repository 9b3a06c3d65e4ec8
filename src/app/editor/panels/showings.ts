import type { Compiled } from "../../../compiler/advice/diagnostic.ts";
import { OWN_GAME, OWN_WORLD, type RunSpec } from "../../../runs/run_spec.ts";
import type { WorldName } from "../../../library/recipes.ts";
import type { Hierarchy } from "../../../xray/hierarchy.ts";
import type { OwnWorld } from "../../../xray/source_index.ts";
import { WORLD_ENTRIES } from "../../world/catalogue/mod.ts";
import { newcomersAmong, playground } from "./playground.ts";

/** One way to show a learner's code: in a world, or, with no `spec`, as a program. */
export interface Showing {
  readonly title: string;
  readonly spec?: RunSpec;
}

const PROGRAM: Showing = { title: "As a program" };

/** Every way to show the code, the likeliest first. `home` is the workshop's own world. */
export function showingsOf(
  { program, placeable, worlds }: Compiled,
  hierarchy: Hierarchy,
  home?: WorldName,
): Showing[] {
  const newcomers = newcomersAmong(placeable, hierarchy);
  const own = worlds.map((ownWorld): Showing => ({
    title: ownWorld.className,
    spec: { ...specFor(ownWorld, placeable, hierarchy), program },
  }));
  const ours = WORLD_ENTRIES
    .filter(([, { workshop }]) => newcomers(...workshop.families).length > 0)
    .sort(([a], [b]) => Number(b === home) - Number(a === home))
    .map(([world, { title }]) => ({
      title,
      spec: { ...playground(world, placeable, hierarchy), program },
    }));
  if (own[0]?.spec?.world === OWN_GAME) return own;
  return [...own, ...ours, PROGRAM];
}

/** The actors that none of those showings has room for. */
export function homelessAmong({ placeable, worlds }: Compiled, hierarchy: Hierarchy): string[] {
  if (worlds.length > 0) return [];
  const newcomers = newcomersAmong(placeable, hierarchy);
  const housed = WORLD_ENTRIES.flatMap(([, { workshop }]) => newcomers(...workshop.families));
  return newcomers("Actor").filter((name) =>
    !housed.includes(name) && hierarchy.chainOf(name).every(({ home }) => !isOurWorld(home))
  );
}

function specFor(ownWorld: OwnWorld, placeable: readonly string[], hierarchy: Hierarchy): RunSpec {
  const homes = hierarchy.chainOf(ownWorld.className).map(({ home }) => home);
  const parent = homes.find(isOurWorld);
  const world = homes.includes(OWN_GAME) ? OWN_GAME : OWN_WORLD;
  return {
    ...parent ? playground(parent, placeable, hierarchy) : { world, seed: 1 },
    ownWorld,
  };
}

function isOurWorld(home: string): home is WorldName {
  return WORLD_ENTRIES.some(([name]) => name === home);
}

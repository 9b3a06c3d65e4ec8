import type { Actor } from "./actor.ts";
import { PlaceTable } from "./place_table.ts";

export function isPresent(actor: Actor): boolean {
  return actor.isInWorld;
}

/**
 * Returns everyone, unless there are more than `most`. Then it returns only the oldest actor of
 * each group on each place, because the others are hidden behind it.
 */
export function frontOfCrowd(groups: readonly (readonly Actor[])[], most: number): Actor[] {
  const total = groups.reduce((sum, group) => sum + group.length, 0);
  if (total <= most) return groups.flat().filter(isPresent);
  return groups.flatMap((group) => onePerPlace(group).slice(0, most / groups.length));
}

function onePerPlace(actors: readonly Actor[]): Actor[] {
  const taken = new PlaceTable<boolean>();
  return actors.filter(({ x, y, isInWorld }) => {
    if (!isInWorld || taken.get(x, y)) return false;
    taken.set(x, y, true);
    return true;
  });
}

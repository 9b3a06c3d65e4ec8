import { NOWHERE, PlaceTable } from "./place_table.ts";
import type { Walker } from "./walker.ts";

// A frame stays small whatever the world, and its status still counts everyone.
export const MAX_FIXTURES_SHOWN = 10_000;
const MAX_WALKERS_SHOWN = 3_000;

/** Everyone, or from a throng the oldest of each group on each tile: the rest stand behind them. */
export function walkersToShow(groups: readonly (readonly Walker[])[]): Walker[] {
  const total = groups.reduce((sum, group) => sum + group.length, 0);
  if (total <= MAX_WALKERS_SHOWN) return groups.flat();
  return groups.flatMap((group) => onePerTile(group).slice(0, MAX_WALKERS_SHOWN / groups.length));
}

function onePerTile(walkers: readonly Walker[]): Walker[] {
  const taken = new PlaceTable();
  return walkers.filter(({ x, y, isInWorld }) => {
    if (!isInWorld) return false;
    const isFirst = taken.find(x, y) === NOWHERE;
    taken.add(x, y);
    return isFirst;
  });
}

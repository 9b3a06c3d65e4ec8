import { Actor } from "./actor.ts";
import { PlaceSet } from "./place_set.ts";

export function isPresent(actor: Actor): boolean {
  return actor.isInWorld;
}

/** Whether its class overrides `act`. A world with much scenery need give the rest no go. */
export function hasOwnGo(actor: Actor): boolean {
  return actor.act !== Actor.prototype.act;
}

/** Everyone, or from a throng the oldest of each group on each place: the rest stand behind them. */
export function frontOfCrowd(groups: readonly (readonly Actor[])[], most: number): Actor[] {
  const total = groups.reduce((sum, group) => sum + group.length, 0);
  if (total <= most) return groups.flat().filter(isPresent);
  return groups.flatMap((group) => onePerPlace(group).slice(0, most / groups.length));
}

function onePerPlace(actors: readonly Actor[]): Actor[] {
  const taken = new PlaceSet();
  return actors.filter(({ x, y, isInWorld }) => {
    if (!isInWorld || taken.has(x, y)) return false;
    taken.add(x, y);
    return true;
  });
}

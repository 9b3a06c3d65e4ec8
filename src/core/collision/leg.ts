/**
 * One straight part of a body's movement in a tick. Most bodies take only one, so each leg points
 * to the one before it, and no list has to be made.
 * @internal
 */
export class Leg {
  constructor(
    readonly x: number,
    readonly y: number,
    readonly dx: number,
    readonly dy: number,
    readonly previous: Leg | undefined,
  ) {}
}

/** All the legs of a way, the first one first. */
export function legsUpTo(last: Leg | undefined): Leg[] {
  const legs: Leg[] = [];
  for (let leg = last; leg !== undefined; leg = leg.previous) legs.push(leg);
  return legs.reverse();
}

import { sortedBy } from "../sorted_by.ts";
import { areaAlong, areaAround } from "./area.ts";
import { isLeaving } from "./birthplace.ts";
import type { Body } from "./body.ts";
import type { BodyMap } from "./body_map.ts";
import { shareWithin, wallLimitsOf } from "./edges.ts";
import { DOWN, extentOf, placed, reversed, RIGHT, times, type Vector } from "./outline.ts";
import { freeDistance, type Obstacle, obstaclesOf } from "./solids.ts";
import { type Sighting, sightingsWithin } from "./wrapping.ts";

/** A body rides only on what it is in contact with. This much is allowed for rounding on a slope. */
const RIDING_GAP = 1e-5;

/** All that a solid body pushes before it on a straight way. */
export type Load = {
  /** How far the solid goes before each body begins to move. The solid is first, with 0. */
  readonly slacks: ReadonlyMap<Body, number>;
  /** How far it can go before one of the others would be crushed. */
  readonly room: number;
};

/** Whether a solid that goes in a direction pushes another body out of its way. */
export function givesWay(other: Body, pusher: Body, direction: Vector): boolean {
  if (!other.owner.isSolid) return other.isPushable;
  // Two solid jumpers stop each other, except that the lower one can lift the upper one.
  return other.hasWeight && (!pusher.hasWeight || direction.y < 0);
}

/** A body that is pushed may push others in its turn, as in a stack of crates on a lift. */
export function loadOf(map: BodyMap, pusher: Body, direction: Vector, length: number): Load {
  const slacks = new Map([[pusher, 0]]);
  let room = length;
  // The loop also visits the bodies that are added to the list as it runs.
  const waiting = [pusher];
  for (const body of waiting) {
    const slack = slacks.get(body)!;
    for (const { body: other, distance } of bodiesAhead(map, body, direction, length - slack)) {
      if (other === pusher || slack + distance >= (slacks.get(other) ?? length)) continue;
      if (givesWay(other, pusher, direction)) {
        slacks.set(other, slack + distance);
        waiting.push(other);
      } else if (body !== pusher && other.owner.isSolid) room = Math.min(room, slack + distance);
    }
    if (body !== pusher) room = Math.min(room, slack + roomToEdge(map, body, direction, length));
  }
  return { slacks, room };
}

/** The bodies that stop this one on a straight way and, if it is solid, those that it runs into. */
export function bodiesAhead(
  map: BodyMap,
  body: Body,
  direction: Vector,
  length: number,
): Obstacle[] {
  if (!body.owner.isSolid) return obstaclesOf(map, body, direction, length);
  return sightingsWithin(map, areaAlong(body, direction, length, body.reach), body)
    .filter((other) => !isLeaving(other.body, body))
    .map((other) => ({ ...other, distance: distanceToPush(body, direction, length, other) }))
    .filter(({ distance }) => distance < Infinity);
}

/**
 * The bodies with weight that stand on a solid, unless they have their middle over other ground.
 * Those at the front of a step come first, so that each rider makes room for the one behind it.
 */
export function ridersOf(map: BodyMap, solid: Body, step: Vector): Body[] {
  const near = sightingsWithin(map, areaAround(solid, solid.reach + RIDING_GAP), solid);
  const inOrder = sortedBy(near, ({ outline }) => -outline.x * step.x);
  return [...new Set(inOrder.map(({ body }) => body))].filter((body) =>
    body.hasWeight && groundsOf(map, body, RIDING_GAP).some((ground) => ground.body === solid)
  );
}

/** The solids within `depth` of a body's feet. If any are under its middle, only those count. */
export function groundsOf(map: BodyMap, body: Body, depth: number): Obstacle[] {
  const underFeet = obstaclesOf(map, body, DOWN, depth);
  const underMiddle = underFeet
    .filter(({ outline }) => Math.abs(body.x - outline.x) <= extentOf(outline, RIGHT));
  return underMiddle.length > 0 ? underMiddle : underFeet;
}

/** A solid that comes towards a body reaches it just where the body would have reached the solid. */
function distanceToPush(solid: Body, direction: Vector, length: number, other: Sighting): number {
  const outline = placed(other.body.movingOutline, other.outline.x, other.outline.y);
  const isWall = other.body.owner.isSolid && !other.body.hasWeight;
  return isWall
    ? freeDistance(solid.movingOutline, direction, length, other.outline)
    : freeDistance(outline, reversed(direction), length, solid.outline);
}

function roomToEdge(map: BodyMap, body: Body, direction: Vector, length: number): number {
  if (map.field.edges !== "walls") return Infinity;
  return length * shareWithin(body, times(direction, length), wallLimitsOf(map, body));
}

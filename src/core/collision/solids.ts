import { distanceToContact } from "./approach.ts";
import { type Area, areaAlong, areaAround } from "./area.ts";
import { isLeaving } from "./birthplace.ts";
import type { Body } from "./body.ts";
import type { BodyMap } from "./body_map.ts";
import {
  areWithin,
  asSeenBy,
  dot,
  extentOf,
  lengthOf,
  offsetOf,
  type Outline,
  placed,
  ROUNDING,
  stepOutFrom,
  times,
  type Vector,
} from "./outline.ts";
import { acrossEdges, type Sighting } from "./wrapping.ts";

/** A solid body that is in the way, and how far away it is. */
export type Obstacle = Sighting & { readonly distance: number };

/** The solid bodies that stop this one within `length` squares in a direction of length 1. */
export function obstaclesOf(
  map: BodyMap,
  body: Body,
  direction: Vector,
  length: number,
): Obstacle[] {
  const obstacles: Obstacle[] = [];
  if (body.isFixed) return obstacles;
  const solids = solidsWithin(map, areaAlong(body, direction, length, body.movingReach), body);
  for (const solid of solids) {
    const distance = freeDistance(body.movingOutline, direction, length, solid.outline);
    if (distance === Infinity || isLeaving(body, solid.body)) continue;
    if (solids.some(({ outline }) => shields(outline, solid.outline, body, direction))) continue;
    obstacles.push({ body: solid.body, outline: solid.outline, distance });
  }
  return obstacles;
}

/**
 * A body that has sunk into one square of a floor can move along the whole floor. This says whether
 * it overlaps `near`, is going no deeper, and has all of `far` behind that same side.
 */
function shields(near: Outline, far: Outline, body: Body, direction: Vector): boolean {
  const out = stepOutFrom(near, body);
  const height = lengthOf(out);
  if (height === 0 || dot(out, direction) < -ROUNDING * height) return false;
  const up = times(out, 1 / height);
  return dot(offsetOf(body, far), up) - extentOf(far, up) >= height - ROUNDING &&
    areWithin(body.movingOutline, near, -ROUNDING);
}

export function nearestOf(obstacles: readonly Obstacle[]): Obstacle | undefined {
  let nearest: Obstacle | undefined;
  for (const it of obstacles) if (it.distance < (nearest?.distance ?? Infinity)) nearest = it;
  return nearest;
}

/** The solid bodies that this one would overlap if it stood at that place. */
export function solidsOverlapping(map: BodyMap, body: Body, place: Vector): Sighting[] {
  const outline = placed(body.movingOutline, place.x, place.y);
  return solidsWithin(map, areaAround(place, body.movingReach), body)
    .filter((solid) => areWithin(outline, solid.outline, -ROUNDING));
}

/** Whether a body could jump to a place without overlapping a solid that it is clear of now. */
export function isClearAt(map: BodyMap, body: Body, place: Vector): boolean {
  return solidsOverlapping(map, body, place)
    .every((there) => solidsOverlapping(map, body, body).some((here) => here.body === there.body));
}

function solidsWithin(map: BodyMap, area: Area, looker: Body): Sighting[] {
  const solids: Sighting[] = [];
  for (const body of map.within(area)) {
    if (body !== looker && body.owner.isSolid) solids.push({ body, outline: body.outline });
  }
  for (const it of acrossEdges(map, area, looker)) if (it.body.owner.isSolid) solids.push(it);
  return solids;
}

/** How far an outline gets before a solid stops it, or `Infinity` if it gets the whole `length`. */
export function freeDistance(
  outline: Outline,
  direction: Vector,
  length: number,
  solid: Outline,
): number {
  const toOverlap = distanceToContact(outline, direction, solid, -ROUNDING);
  if (toOverlap > length) return Infinity;
  if (toOverlap > 0) return distanceToContact(outline, direction, solid, 0);
  return goesDeeper(outline, direction, solid) ? 0 : Infinity;
}

/**
 * A body overlaps a solid after it has grown, turned or been placed there. It may then go any way
 * that does not bring its middle nearer, so it can get out but never through.
 */
function goesDeeper(outline: Outline, direction: Vector, solid: Outline): boolean {
  const out = stepOutFrom(solid, outline);
  if (out.x !== 0 || out.y !== 0) return dot(out, direction) < -ROUNDING * Math.hypot(out.x, out.y);
  const offset = asSeenBy(solid, offsetOf(outline, solid));
  const way = asSeenBy(solid, direction);
  return offset.x * way.x < -ROUNDING || offset.y * way.y < -ROUNDING;
}

import { distanceToContact } from "./approach.ts";
import type { Body } from "./body.ts";
import type { BodyMap } from "./body_map.ts";
import {
  areWithin,
  asSeenBy,
  dot,
  offsetOf,
  type Outline,
  placed,
  ROUNDING,
  stepOutFrom,
  type Vector,
} from "./outline.ts";

/** A solid body that is in the way, and how far away it is. */
export type Obstacle = { readonly body: Body; readonly distance: number };

/** The first solid body that stops this one within `length` squares in a direction of length 1. */
export function firstObstacle(
  map: BodyMap,
  body: Body,
  direction: Vector,
  length: number,
): Obstacle | undefined {
  if (body.isFixed) return undefined;
  const { x, y, reach } = body;
  const toX = x + direction.x * length;
  const toY = y + direction.y * length;
  const candidates = map.within(
    Math.min(x, toX) - reach,
    Math.min(y, toY) - reach,
    Math.max(x, toX) + reach,
    Math.max(y, toY) + reach,
  );
  let outline: Outline | undefined;
  let first: Obstacle | undefined;
  for (const other of candidates) {
    if (other === body || !other.owner.isSolid) continue;
    outline ??= body.movingOutline;
    const distance = freeDistance(outline, direction, length, other.outline);
    if (distance < (first?.distance ?? Infinity)) first = { body: other, distance };
  }
  return first;
}

/** The solid bodies that this one would overlap if it stood at that place. */
export function solidsOverlapping(map: BodyMap, body: Body, x: number, y: number): Body[] {
  const outline = placed(body.movingOutline, x, y);
  return map.around(x, y, body.reach).filter((other) =>
    other !== body && other.owner.isSolid && areWithin(outline, other.outline, -ROUNDING)
  );
}

/** Whether a body could jump to a place without overlapping a solid that it is clear of now. */
export function isClearAt(map: BodyMap, body: Body, x: number, y: number): boolean {
  return solidsOverlapping(map, body, x, y)
    .every((other) => areWithin(body.movingOutline, other.outline, -ROUNDING));
}

/** How far an outline gets before a solid stops it, or `Infinity` if it gets the whole `length`. */
function freeDistance(outline: Outline, direction: Vector, length: number, solid: Outline): number {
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

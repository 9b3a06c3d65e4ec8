import type { Body, Embodied } from "./body.ts";
import { wallLimitsOf } from "./edges.ts";
import { groundsOf } from "./load.ts";
import { moveBody } from "./movement.ts";
import {
  axesOf,
  dot,
  DOWN,
  extentOf,
  gapAlong,
  lengthOf,
  offsetOf,
  type Outline,
  reversed,
  ROUNDING,
  stepOutFrom,
  TOUCHING_GAP,
  type Vector,
} from "./outline.ts";
import { nearestOf, obstaclesOf, solidsOverlapping } from "./solids.ts";
import type { Sighting } from "./wrapping.ts";

/** A body stands on what is at most this far below it. */
const FOOT_ROOM = 0.01;

/** The solid that a body stands on, if there is one. */
export function groundOf<Owner extends Embodied>(body: Body<Owner>): Owner | undefined {
  return body.map &&
    nearestOf(groundsOf(body.map, body, FOOT_ROOM))?.body.owner as Owner | undefined;
}

export function isOnBottomEdge(body: Body): boolean {
  const { map } = body;
  return map?.field.edges === "walls" && body.y >= wallLimitsOf(map, body).bottom - TOUCHING_GAP;
}

/** Comes down onto the ground that it has just walked along, if that is at most `drop` below. */
export function followSlope(body: Body, ground: Embodied, drop: number): void {
  const { map } = body;
  if (map === undefined) return;
  const below = nearestOf(obstaclesOf(map, body, DOWN, drop));
  if (below?.body.owner === ground) moveBody(map, body, 0, below.distance);
}

/** Steps out of the bottom edge and the nearest solid, after the body or the solid has grown or turned. */
export function stepOutOfGround(body: Body): void {
  const { map } = body;
  if (map === undefined) return;
  if (isOnBottomEdge(body)) {
    moveBody(map, body, 0, Math.min(0, wallLimitsOf(map, body).bottom - body.y));
  }
  const [nearest] = solidsOverlapping(map, body, body)
    .sort((a, b) => distanceBetween(body, a) - distanceBetween(body, b));
  if (nearest === undefined) return;
  const out = wayOut(body.movingOutline, nearest.outline);
  const depth = -gapAlong(out, body.movingOutline, nearest.outline);
  moveBody(map, body, out.x * depth, out.y * depth);
}

/**
 * The shortest way out of a solid, through a side that the body's middle is beyond already. The
 * shortest way of all would take a tall body sideways, out of one square of a floor into the next.
 */
function wayOut(outline: Outline, solid: Outline): Vector {
  const offset = offsetOf(outline, solid);
  const ways = axesOf(solid, outline)
    .map((axis) => dot(axis, offset) >= 0 ? axis : reversed(axis))
    .sort((a, b) => gapAlong(b, outline, solid) - gapAlong(a, outline, solid));
  return ways.find((way) => dot(way, offset) > extentOf(solid, way) + ROUNDING) ?? ways[0];
}

/** From the middle of a body to the nearest side of a solid. */
function distanceBetween(body: Body, solid: Sighting): number {
  return lengthOf(stepOutFrom(solid.outline, body));
}

import type { Body, Embodied } from "./body.ts";
import { type Edges, wallLimitsOf } from "./edges.ts";
import { moveBody } from "./movement.ts";
import {
  axesOf,
  dot,
  extentOf,
  gapAlong,
  offsetOf,
  type Outline,
  ROUNDING,
  stepOutFrom,
  TOUCHING_GAP,
  type Vector,
} from "./outline.ts";
import { firstObstacle, solidsOverlapping } from "./solids.ts";

const DOWN = { x: 0, y: 1 };
/** A body stands on what is at most this far below it. */
const FOOT_ROOM = 0.01;
/** Ground that has gone further than this in one tick has jumped, and leaves its rider behind. */
const LONGEST_RIDE = 2;

/**
 * Keeps a body that has weight on top of the ground, even if the ground moves or the body grows.
 * @internal
 */
export class Footing<Owner extends Embodied> {
  private last: { readonly ground: Owner; readonly x: number; readonly y: number } | undefined =
    undefined;

  constructor(private readonly body: Body<Owner>) {}

  get ground(): Owner | undefined {
    const { body, body: { map } } = this;
    return map && firstObstacle(map, body, DOWN, FOOT_ROOM)?.body.owner as Owner | undefined;
  }

  isOnBottomEdge(edges: Edges): boolean {
    const { body, body: { map } } = this;
    return map !== undefined && edges === "walls" &&
      body.y >= wallLimitsOf(map, body).bottom - TOUCHING_GAP;
  }

  rememberGround(): void {
    const { ground } = this;
    this.last = ground && { ground, x: ground.x, y: ground.y };
  }

  /** Comes down onto the ground that it has just walked along, if that is at most `drop` below. */
  followSlope(edges: Edges, ground: Owner, drop: number): void {
    const { body, body: { map } } = this;
    if (map === undefined) return;
    const below = firstObstacle(map, body, DOWN, drop);
    if (below?.body.owner === ground) moveBody(map, edges, body, 0, below.distance);
  }

  /** Goes as far as its ground has gone since the last tick, and steps out of whatever it overlaps. */
  rideGround(edges: Edges): void {
    const { body, last, body: { map } } = this;
    if (map === undefined) return;
    if (last?.ground.isInWorld) {
      const [dx, dy] = [last.ground.x - last.x, last.ground.y - last.y];
      if (Math.abs(dx) + Math.abs(dy) <= LONGEST_RIDE) moveBody(map, edges, body, dx, dy);
    }
    if (edges === "walls") {
      moveBody(map, edges, body, 0, Math.min(0, wallLimitsOf(map, body).bottom - body.y));
    }
    const [nearest] = solidsOverlapping(map, body, body.x, body.y)
      .sort((a, b) => distanceBetween(body, a) - distanceBetween(body, b));
    if (nearest === undefined) return;
    const out = wayOut(body.movingOutline, nearest.outline);
    const depth = -gapAlong(out, body.movingOutline, nearest.outline);
    moveBody(map, edges, body, out.x * depth, out.y * depth);
  }
}

/**
 * The shortest way out of a solid, through a side that the body's middle is beyond already. The
 * shortest way of all would take a tall body sideways, out of one square of a floor into the next.
 */
function wayOut(outline: Outline, solid: Outline): Vector {
  const offset = offsetOf(outline, solid);
  const ways = axesOf(solid, outline)
    .map((axis) => dot(axis, offset) >= 0 ? axis : { x: -axis.x, y: -axis.y })
    .sort((a, b) => gapAlong(b, outline, solid) - gapAlong(a, outline, solid));
  return ways.find((way) => dot(way, offset) > extentOf(solid, way) + ROUNDING) ?? ways[0];
}

/** From the middle of a body to the nearest side of a solid. */
function distanceBetween(body: Body, solid: Body): number {
  const { x, y } = stepOutFrom(solid.outline, body);
  return Math.hypot(x, y);
}

import type { Rectangle } from "./area.ts";
import type { Body } from "./body.ts";
import type { BodyMap } from "./body_map.ts";
import { DOWN, extentOf, RIGHT, ROUNDING, type Vector } from "./outline.ts";

/** What happens at an edge: a sprite stops, comes in at the other side, or goes on out of sight. */
export type Edges = "walls" | "wrap" | "open";

/** A place is the middle of its square, so the border of a game is this far beyond 0. */
export const HALF_A_SQUARE = 0.5;

/**
 * Where the middle of a body may be. A box stops with its side at the border, and any other body
 * stops in the middle of the last square.
 */
export function wallLimitsOf(map: BodyMap, body: Body): Rectangle {
  if (!body.isBox) return limitsInside(map, HALF_A_SQUARE, HALF_A_SQUARE);
  const { box } = body;
  return limitsInside(map, extentOf(box, RIGHT), extentOf(box, DOWN));
}

/** A body comes in at the other side when its middle crosses the border. */
export function wrapLimitsOf(map: BodyMap): Rectangle {
  return limitsInside(map, 0, 0);
}

/** Where a position is once it has come in at the other side as often as it needs to. */
export function wrapped(position: number, side: number): number {
  return position - side * lapOf(position, side);
}

/** How many times a position is round a game that wraps. It is 0 within the game. */
export function lapOf(position: number, side: number): number {
  return Math.floor((position + HALF_A_SQUARE) / side);
}

/**
 * The share of a step that stays within limits, from 0 to 1. A body that is outside them already
 * may come back, but may not go further out.
 */
export function shareWithin(place: Vector, step: Vector, limits: Rectangle): number {
  return Math.min(
    shareBetween(place.x, step.x, limits.left, limits.right),
    shareBetween(place.y, step.y, limits.top, limits.bottom),
  );
}

function shareBetween(position: number, step: number, low: number, high: number): number {
  const room = Math.max(0, step < 0 ? position - low : high - position);
  return Math.abs(step) <= room + ROUNDING ? 1 : room / Math.abs(step);
}

/** The limit itself, for a position that only rounding has kept from it. */
export function snapped(position: number, low: number, high: number): number {
  if (Math.abs(position - low) <= ROUNDING) return low;
  return Math.abs(position - high) <= ROUNDING ? high : position;
}

function limitsInside(
  { field: { width, height } }: BodyMap,
  across: number,
  down: number,
): Rectangle {
  return {
    left: across - HALF_A_SQUARE,
    top: down - HALF_A_SQUARE,
    right: width - HALF_A_SQUARE - across,
    bottom: height - HALF_A_SQUARE - down,
  };
}

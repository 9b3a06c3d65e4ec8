import type { Body } from "./body.ts";
import type { BodyMap } from "./body_map.ts";
import { extentOf, ROUNDING } from "./outline.ts";

/** What happens at an edge: a sprite stops, comes in at the other side, or goes on out of sight. */
export type Edges = "walls" | "wrap" | "open";

/** A place is the middle of its square, so the border of a game is this far beyond 0. */
export const HALF_A_SQUARE = 0.5;

/** The least and the greatest `x` and `y` that the middle of a body may have. */
export type Limits = {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
};

/** A box stops with its side at the border. Any other body stops in the middle of the last square. */
export function wallLimitsOf(map: BodyMap, body: Body): Limits {
  if (!body.isBox) return limitsInside(map, HALF_A_SQUARE, HALF_A_SQUARE);
  const { box } = body;
  return limitsInside(map, extentOf(box, { x: 1, y: 0 }), extentOf(box, { x: 0, y: 1 }));
}

/** A body comes in at the other side when its middle crosses the border. */
export function wrapLimitsOf(map: BodyMap): Limits {
  return limitsInside(map, 0, 0);
}

/** Where a position is once it has come in at the other side as often as it needs to. */
export function wrapped(position: number, side: number): number {
  return position - side * Math.floor((position + HALF_A_SQUARE) / side);
}

/**
 * The share of a step that stays between two limits, from 0 to 1. A body that is outside them
 * already may come back, but may not go further out.
 */
export function shareWithin(position: number, step: number, low: number, high: number): number {
  const room = Math.max(0, step < 0 ? position - low : high - position);
  return Math.abs(step) <= room + ROUNDING ? 1 : room / Math.abs(step);
}

/** The limit itself, for a position that only rounding has kept from it. */
export function snapped(position: number, low: number, high: number): number {
  if (Math.abs(position - low) <= ROUNDING) return low;
  return Math.abs(position - high) <= ROUNDING ? high : position;
}

function limitsInside({ width, height }: BodyMap, across: number, down: number): Limits {
  return {
    left: across - HALF_A_SQUARE,
    top: down - HALF_A_SQUARE,
    right: width - HALF_A_SQUARE - across,
    bottom: height - HALF_A_SQUARE - down,
  };
}

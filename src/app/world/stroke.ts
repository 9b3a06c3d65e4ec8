import type { Point } from "../../scenes/geometry.ts";

/** The squares that a straight stroke passes, without its first, so that a quick one has no gaps. */
export function strokeBetween(from: Point, to: Point, side: number): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) / side;
  const along = (axis: keyof Point, step: number): number =>
    from[axis] + Math.round((to[axis] - from[axis]) / side * (step + 1) / steps) * side;
  return Array.from({ length: steps }, (_, step) => ({ x: along("x", step), y: along("y", step) }));
}

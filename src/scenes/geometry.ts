/** The side of one square, tile or cell, in a scene's own pixels. */
export const CELL = 100;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Area extends Point {
  readonly width: number;
  readonly height: number;
}

/** Two opposite corners of a part of a world, in the world's own x and y. */
export type CloseUp = readonly [Point, Point];

/** What is drawn over what. Actors sit between `ACTORS` and `EFFECTS`. */
export const Depth = {
  GROUND: -2_000_000,
  MARKS: -1_000_000,
  ACTORS: 0,
  EFFECTS: 1_000_000,
} as const;

export function between(from: number, to: number, progress: number): number {
  return from + (to - from) * progress;
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** The squares after one, up to and with another, so that a quick hand leaves no gaps. */
export function squaresOnTheWay(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length: steps }, (_, step) => ({
    x: Math.round(between(from.x, to.x, (step + 1) / steps)),
    y: Math.round(between(from.y, to.y, (step + 1) / steps)),
  }));
}

/** The top left and bottom right of the smallest rectangle that holds the points. */
export function cornersAround(points: readonly Point[]): CloseUp {
  const corner = (edge: typeof Math.min): Point =>
    points.reduce((a, b) => ({ x: edge(a.x, b.x), y: edge(a.y, b.y) }));
  return [corner(Math.min), corner(Math.max)];
}

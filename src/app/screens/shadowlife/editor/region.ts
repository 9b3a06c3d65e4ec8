import type { Point } from "../../../../scenes/geometry.ts";
import { TILE_SIZE } from "../../../../worlds/shadowlife/tile.ts";

/** The tiles between two opposite corners. */
export type Region = readonly [Point, Point];

/** Whether a place is in a region. One that is off the grid counts for the nearest tile. */
export function isWithin(place: Point, [from, to]: Region): boolean {
  return (["x", "y"] as const).every((axis) => {
    const tile = Math.round(place[axis] / TILE_SIZE) * TILE_SIZE;
    return tile >= Math.min(from[axis], to[axis]) && tile <= Math.max(from[axis], to[axis]);
  });
}

export function topLeftOf([from, to]: Region): Point {
  return { x: Math.min(from.x, to.x), y: Math.min(from.y, to.y) };
}

export function shifted<Placed extends Point>(placed: Placed, by: Point): Placed {
  return { ...placed, x: placed.x + by.x, y: placed.y + by.y };
}

export function offsetBetween(from: Point, to: Point): Point {
  return { x: to.x - from.x, y: to.y - from.y };
}

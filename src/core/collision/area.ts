import type { Vector } from "./outline.ts";

/** An upright rectangle. */
export type Rectangle = {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
};

/** All places that are within `margin` of a rectangle. */
export type Area = Rectangle & { readonly margin: number };

export function contains({ left, top, right, bottom }: Rectangle, { x, y }: Vector): boolean {
  return x >= left && x <= right && y >= top && y <= bottom;
}

export function areaAround({ x, y }: Vector, margin: number): Area {
  return { left: x, top: y, right: x, bottom: y, margin };
}

/** Holds all that is within `margin` of a straight way of some length, in a direction of length 1. */
export function areaAlong(start: Vector, direction: Vector, length: number, margin: number): Area {
  const { x, y } = start;
  const dx = direction.x * length;
  const dy = direction.y * length;
  return {
    left: x - positivePart(-dx),
    top: y - positivePart(-dy),
    right: x + positivePart(dx),
    bottom: y + positivePart(dy),
    margin,
  };
}

/** Whether a circle reaches into an area. */
export function reachesInto(area: Area, x: number, y: number, radius: number): boolean {
  const dx = positivePart(area.left - x) + positivePart(x - area.right);
  const dy = positivePart(area.top - y) + positivePart(y - area.bottom);
  const reach = area.margin + radius;
  return dx * dx + dy * dy <= reach * reach;
}

/** The same as `Math.max(0, value)`, but quicker, because the processor has no branch to guess. */
function positivePart(value: number): number {
  return value / 2 + Math.abs(value / 2);
}

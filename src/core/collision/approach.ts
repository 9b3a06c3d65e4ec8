import {
  asSeenBy,
  axesOf,
  dot,
  DOWN,
  extentOf,
  isCircle,
  offsetOf,
  type Outline,
  RIGHT,
  type Vector,
} from "./outline.ts";

/** All places that are at most `extent` from 0, 0 along `axis`: a band without ends. */
type Band = { readonly axis: Vector; readonly extent: number };

const CORNERS = [[-1, -1], [1, -1], [-1, 1], [1, 1]] as const;

/**
 * How far `outline` can go in a direction of length 1 until it is at most `gap` from `other`.
 * The answer is 0 if it is that near already, and `Infinity` if it never will be.
 *
 * The moving outline is shrunk to its middle and the other is grown by as much. The question is
 * then where a straight line first enters the grown shape, so no speed is too great for it.
 */
export function distanceToContact(
  outline: Outline,
  direction: Vector,
  other: Outline,
  gap: number,
): number {
  const start = offsetOf(outline, other);
  const radius = outline.radius + other.radius + gap;
  if (isCircle(outline) && isCircle(other)) return distanceToCircle(start, direction, radius);
  if (isCircle(outline) || isCircle(other)) {
    const box = isCircle(outline) ? other : outline;
    return distanceToRoundedBox(asSeenBy(box, start), asSeenBy(box, direction), box, radius);
  }
  const bands = axesOf(outline, other)
    .map((axis) => ({ axis, extent: extentOf(outline, axis) + extentOf(other, axis) + gap }));
  return distanceToAll(start, direction, bands);
}

/** A box that has grown by `radius` is a wider box, a taller box and a circle at each corner. */
function distanceToRoundedBox(
  start: Vector,
  direction: Vector,
  { halfWidth, halfHeight }: Outline,
  radius: number,
): number {
  const distanceToBox = (across: number, down: number): number =>
    distanceToAll(start, direction, [{ axis: RIGHT, extent: across }, {
      axis: DOWN,
      extent: down,
    }]);
  let least = Math.min(
    distanceToBox(halfWidth + radius, halfHeight),
    distanceToBox(halfWidth, halfHeight + radius),
  );
  for (const [side, end] of CORNERS) {
    const fromCorner = { x: start.x - side * halfWidth, y: start.y - end * halfHeight };
    least = Math.min(least, distanceToCircle(fromCorner, direction, radius));
  }
  return least;
}

/** The circle's middle is at 0, 0. */
function distanceToCircle(start: Vector, direction: Vector, radius: number): number {
  if (dot(start, start) <= radius * radius) return 0;
  const ahead = -dot(start, direction);
  const aside = start.x * direction.y - start.y * direction.x;
  if (ahead < 0 || Math.abs(aside) > radius) return Infinity;
  return Math.max(0, ahead - Math.sqrt(radius * radius - aside * aside));
}

/** How far it is to the first place that lies in every one of the bands. */
function distanceToAll(start: Vector, direction: Vector, bands: readonly Band[]): number {
  let lastEntry = 0;
  let firstExit = Infinity;
  for (const { axis, extent } of bands) {
    const position = dot(start, axis);
    const speed = dot(direction, axis);
    if (speed === 0) {
      if (Math.abs(position) > extent) return Infinity;
      continue;
    }
    const side = Math.sign(speed) * extent;
    lastEntry = Math.max(lastEntry, (-side - position) / speed);
    firstExit = Math.min(firstExit, (side - position) / speed);
  }
  return lastEntry <= firstExit ? lastEntry : Infinity;
}

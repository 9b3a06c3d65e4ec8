/** Two outlines that overlap by less than this are only in contact: the rest is rounding. */
export const ROUNDING = 1e-7;
/** Two outlines that are this close are touching. */
export const TOUCHING_GAP = 1e-6;

const RADIANS_PER_DEGREE = Math.PI / 180;
const QUARTER_TURN = 90;

/** A place, or a step from one place to another. */
export type Vector = { readonly x: number; readonly y: number };

/** A circle, which has a radius and no sides, or a box, which has sides and no radius. */
export type Outline = {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly halfWidth: number;
  readonly halfHeight: number;
  /** The direction of a box's width, as a step of length 1. */
  readonly facing: Vector;
};

export const RIGHT: Vector = Object.freeze({ x: 1, y: 0 });
export const DOWN: Vector = Object.freeze({ x: 0, y: 1 });

export function circleAt(x: number, y: number, radius: number): Outline {
  return { x, y, radius, halfWidth: 0, halfHeight: 0, facing: RIGHT };
}

export function boxAt(
  x: number,
  y: number,
  width: number,
  height: number,
  rotation: number,
): Outline {
  return {
    x,
    y,
    radius: 0,
    halfWidth: width / 2,
    halfHeight: height / 2,
    facing: unitOf(rotation),
  };
}

/** The same shape at another place. */
export function placed(outline: Outline, x: number, y: number): Outline {
  const { radius, halfWidth, halfHeight, facing } = outline;
  return { x, y, radius, halfWidth, halfHeight, facing };
}

export function isCircle(outline: Outline): boolean {
  return outline.radius > 0;
}

/** No part of an outline is further from its middle than this. */
export function radiusOf({ radius, halfWidth, halfHeight }: Outline): number {
  return radius + Math.sqrt(halfWidth * halfWidth + halfHeight * halfHeight);
}

/** A step of length 1 at an angle in degrees. It is exact for right, down, left and up. */
export function unitOf(degrees: number): Vector {
  const x = Math.cos(degrees * RADIANS_PER_DEGREE);
  const y = Math.sin(degrees * RADIANS_PER_DEGREE);
  return degrees % QUARTER_TURN === 0 ? { x: Math.round(x), y: Math.round(y) } : { x, y };
}

export function dot(a: Vector, b: Vector): number {
  return a.x * b.x + a.y * b.y;
}

export function reversed({ x, y }: Vector): Vector {
  return { x: -x, y: -y };
}

export function times({ x, y }: Vector, factor: number): Vector {
  return { x: x * factor, y: y * factor };
}

/** `Math.hypot` is slow, so it is used only for a step so long that its square is no number. */
export function lengthOf({ x, y }: Vector): number {
  const length = Math.sqrt(x * x + y * y);
  return length < Infinity ? length : Math.hypot(x, y);
}

/** The step from the middle of `other` to the middle of `outline`. */
export function offsetOf(outline: Vector, other: Vector): Vector {
  return { x: outline.x - other.x, y: outline.y - other.y };
}

/** A step as a box sees it: x along its width, and y along its height. */
export function asSeenBy({ facing }: Outline, { x, y }: Vector): Vector {
  return { x: x * facing.x + y * facing.y, y: y * facing.x - x * facing.y };
}

/** How far an outline reaches from its middle in a direction. */
export function extentOf(outline: Outline, direction: Vector): number {
  const { x, y } = asSeenBy(outline, direction);
  return outline.radius + outline.halfWidth * Math.abs(x) + outline.halfHeight * Math.abs(y);
}

/** The step from the nearest point of a box to a place. It is 0, 0 for a place inside the box. */
export function stepOutFrom(box: Outline, place: Vector): Vector {
  const { facing, halfWidth, halfHeight } = box;
  const seen = asSeenBy(box, offsetOf(place, box));
  const x = seen.x - Math.max(-halfWidth, Math.min(halfWidth, seen.x));
  const y = seen.y - Math.max(-halfHeight, Math.min(halfHeight, seen.y));
  return { x: x * facing.x - y * facing.y, y: x * facing.y + y * facing.x };
}

export function isInside(box: Outline, place: Vector): boolean {
  const { x, y } = stepOutFrom(box, place);
  return x === 0 && y === 0;
}

/** The directions of the sides of two boxes. If the boxes are apart, one of these shows the gap. */
export function axesOf({ facing: a }: Outline, { facing: b }: Outline): Vector[] {
  return [a, { x: -a.y, y: a.x }, b, { x: -b.y, y: b.x }];
}

/** Whether two outlines are at most `gap` apart. A negative gap asks for so much overlap. */
export function areWithin(a: Outline, b: Outline, gap: number): boolean {
  const reach = a.radius + b.radius + gap;
  if (isCircle(a) && isCircle(b)) return isAtMost(offsetOf(a, b), reach);
  if (isCircle(a)) return isAtMost(stepOutFrom(b, a), reach);
  if (isCircle(b)) return isAtMost(stepOutFrom(a, b), reach);
  return areBoxesWithin(a, b, gap);
}

function isAtMost(step: Vector, length: number): boolean {
  return dot(step, step) <= length * length;
}

function areBoxesWithin(a: Outline, b: Outline, gap: number): boolean {
  return axesOf(a, b).every((axis) => gapAlong(axis, a, b) <= gap);
}

/** The direction straight out of `other` where `outline` is in contact with it. */
export function normalBetween(outline: Outline, other: Outline): Vector {
  const offset = offsetOf(outline, other);
  if (isCircle(outline)) {
    const { x, y } = stepOutFrom(other, outline);
    const length = Math.hypot(x, y);
    if (length > 0) return { x: x / length, y: y / length };
  }
  const axis = axesOf(other, outline).reduce((best, it) =>
    gapAlong(it, outline, other) > gapAlong(best, outline, other) ? it : best
  );
  return dot(axis, offset) >= 0 ? axis : reversed(axis);
}

/** The gap between two outlines, as seen along one direction. It is negative if they overlap. */
export function gapAlong(axis: Vector, a: Outline, b: Outline): number {
  return Math.abs(dot(axis, offsetOf(a, b))) - extentOf(a, axis) - extentOf(b, axis);
}

import { distanceToContact } from "./approach.ts";
import { areaAround } from "./area.ts";
import type { Body, Embodied } from "./body.ts";
import type { BodyMap } from "./body_map.ts";
import { legsUpTo } from "./leg.ts";
import { areWithin, type Outline, placed, TOUCHING_GAP } from "./outline.ts";
import { nearestLap, sightingsWithin } from "./wrapping.ts";

export const END_OF_TICK = 1;

/** It is `Infinity` if the two do not meet, or were touching already. */
export function timeOfMeeting(map: BodyMap, body: Body, other: Body, target: Outline): number {
  if (wereTouching(map, body, other)) return Infinity;
  return timeOfContact(body, other, target, body.touchingGapTo(other));
}

/** The owners of the bodies that this one is touching now. Only those that are wanted are tried. */
export function touchedBy<Owner extends Embodied>(
  map: BodyMap<Owner>,
  body: Body,
  isWanted?: (owner: Owner) => boolean,
): Owner[] {
  const area = areaAround(body, body.reach + TOUCHING_GAP);
  const found = new Set<Owner>();
  for (const { body: other, outline } of sightingsWithin(map, area, body, isWanted)) {
    if (areWithin(body.outline, outline, body.touchingGapTo(other))) found.add(other.owner);
  }
  return [...found];
}

/** Whether two bodies were touching when the tick began. */
export function wereTouching(map: BodyMap, body: Body, other: Body): boolean {
  const { before } = body;
  const otherBefore = other.isChanged ? other.before : other.outline;
  if (before === undefined || otherBefore === undefined) return false;
  const gap = body.touchingGapTo(other);
  if (areWithin(before, otherBefore, gap)) return true;
  const reachesAcross = map.field.edges === "wrap" && (body.owner.isSolid || other.owner.isSolid);
  return reachesAcross && areWithin(before, nearestLap(map, otherBefore, before), gap);
}

/**
 * Sprites move one after the other, but a player sees them move together. So the other body is
 * taken to glide evenly through the tick, and two shots that fly in a line never meet.
 */
function timeOfContact(body: Body, other: Body, target: Outline, gap: number): number {
  const { outline } = body;
  let [driftX, driftY] = [0, 0];
  for (let leg = other.lastLeg; leg !== undefined; leg = leg.previous) {
    driftX += leg.dx;
    driftY += leg.dy;
  }
  let time = 0;
  for (const { x, y, dx, dy } of legsUpTo(body.lastLeg)) {
    const duration = Math.sqrt(dx * dx + dy * dy) / body.travelled;
    // The leg as the other body sees it, from the place where that body ends the tick.
    const start = placed(outline, x + driftX * (1 - time), y + driftY * (1 - time));
    const stepX = dx - driftX * duration;
    const stepY = dy - driftY * duration;
    const length = Math.sqrt(stepX * stepX + stepY * stepY);
    if (length > 0) {
      const direction = { x: stepX / length, y: stepY / length };
      const distance = distanceToContact(start, direction, target, gap);
      if (distance <= length) return Math.min(END_OF_TICK, time + duration * distance / length);
    }
    time += duration;
  }
  return areWithin(outline, target, gap) ? END_OF_TICK : Infinity;
}

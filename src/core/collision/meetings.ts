import { distanceToContact } from "./approach.ts";
import { type Area, reachesInto } from "./area.ts";
import type { Body, Embodied } from "./body.ts";
import type { BodyMap } from "./body_map.ts";
import { areWithin, type Outline, placed, radiusOf, TOUCHING_GAP } from "./outline.ts";
import { acrossEdges, nearestLap } from "./wrapping.ts";

const END_OF_TICK = 1;

/** Two bodies that began to touch, or passed through each other. */
export type Meeting<Owner> = {
  readonly mover: Owner;
  readonly other: Owner;
  /** When it happened, from 0 at the start of the tick to 1 at its end. */
  readonly time: number;
  /** Whether the mover was removed after its move, so that this is the last thing that it does. */
  readonly isLast: boolean;
};

/** The meetings since the last call, earliest first. Bodies that have not changed cost nothing. */
export function takeMeetings<Owner extends Embodied>(map: BodyMap<Owner>): Meeting<Owner>[] {
  const changed = map.takeChanged();
  const meetings: Meeting<Owner>[] = [];
  for (const body of changed) {
    if (body.isFixed) continue;
    if (body.map !== undefined) addMeetingsOf(body, map, meetings);
    else if (body.legs.length > 0) addLastMeetingOf(body, map, meetings);
  }
  for (const body of changed) {
    body.before = body.outline;
    body.isChanged = false;
    body.legs = [];
    body.travelled = 0;
    body.carrier = undefined;
  }
  return meetings.sort(byTime);
}

/** A shot that removes itself at the edge has still hit the first thing that it flew through. */
function addLastMeetingOf<Owner extends Embodied>(
  body: Body<Owner>,
  map: BodyMap<Owner>,
  meetings: Meeting<Owner>[],
): void {
  const all: Meeting<Owner>[] = [];
  addMeetingsOf(body, map, all);
  meetings.push(...all.sort(byTime).slice(0, 1));
}

function addMeetingsOf<Owner extends Embodied>(
  body: Body<Owner>,
  map: BodyMap<Owner>,
  meetings: Meeting<Owner>[],
): void {
  const isLast = body.map === undefined;
  const first = meetings.length;
  const area = areaCrossedBy(body);
  for (const other of map.within(area)) {
    if (!looksAfter(body, other)) continue;
    const { outline } = other;
    if (!reachesInto(area, outline.x, outline.y, radiusOf(outline))) continue;
    const time = timeOfMeeting(map, body, other, outline);
    if (time <= END_OF_TICK) meetings.push({ mover: body.owner, other: other.owner, time, isLast });
  }
  for (const { body: other, outline } of acrossEdges(map, area, body)) {
    const hasMet = meetings.slice(first).some((meeting) => meeting.other === other.owner);
    if (hasMet || !looksAfter(body, other)) continue;
    const time = timeOfMeeting(map, body, other, outline);
    if (time <= END_OF_TICK) meetings.push({ mover: body.owner, other: other.owner, time, isLast });
  }
}

/** Holds every body that may have crossed this one's way, while going no faster than it. */
function areaCrossedBy(body: Body): Area {
  let { x: left, y: top, x: right, y: bottom } = body;
  for (const { x, y, dx, dy } of body.legs) {
    left = Math.min(left, x, x + dx);
    top = Math.min(top, y, y + dy);
    right = Math.max(right, x, x + dx);
    bottom = Math.max(bottom, y, y + dy);
  }
  return {
    left,
    top,
    right,
    bottom,
    margin: radiusOf(body.outline) + body.travelled + 2 * TOUCHING_GAP,
  };
}

/** The faster body of a pair looks after their meeting, because only its search is wide enough. */
function looksAfter(body: Body, other: Body): boolean {
  // A body that has been removed does not meet what came after it, such as the next level.
  if (body.map === undefined) return other.arrival < body.arrivalsAtLastLeg;
  if (!other.isChanged) return true;
  if (body.travelled !== other.travelled) return body.travelled > other.travelled;
  return body.arrival < other.arrival;
}

/** It is `Infinity` if the two do not meet, or were touching already. */
function timeOfMeeting(map: BodyMap, body: Body, other: Body, target: Outline): number {
  const gap = body.touchingGapTo(other);
  const { before } = body;
  const otherBefore = other.isChanged ? other.before : other.outline;
  if (before && otherBefore) {
    if (areWithin(before, otherBefore, gap)) return Infinity;
    const reachesAcross = map.field.edges === "wrap" && (body.owner.isSolid || other.owner.isSolid);
    if (reachesAcross && areWithin(before, nearestLap(map, otherBefore, before), gap)) {
      return Infinity;
    }
  }
  return timeOfContact(body, other, target, gap);
}

/**
 * Sprites move one after the other, but a player sees them move together. So the other body is
 * taken to glide evenly through the tick, and two shots that fly in a line never meet.
 */
function timeOfContact(body: Body, other: Body, target: Outline, gap: number): number {
  const { outline } = body;
  const driftX = other.legs.reduce((total, { dx }) => total + dx, 0);
  const driftY = other.legs.reduce((total, { dy }) => total + dy, 0);
  let time = 0;
  for (const { x, y, dx, dy } of body.legs) {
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

function byTime(a: Meeting<unknown>, b: Meeting<unknown>): number {
  return a.time - b.time;
}

import type { Area } from "./area.ts";
import type { Body, Embodied, Halt } from "./body.ts";
import type { BodyMap } from "./body_map.ts";
import { END_OF_TICK, timeOfMeeting, touchedBy, wereTouching } from "./contact.ts";
import { shareWithin, wallLimitsOf } from "./edges.ts";
import { radiusOf, TOUCHING_GAP } from "./outline.ts";
import { acrossEdges } from "./wrapping.ts";

/** Two bodies that began to touch, or passed through each other. */
export type Meeting<Owner> = {
  readonly mover: Owner;
  readonly other: Owner;
  /** When it happened, from 0 at the start of the tick to 1 at its end. */
  readonly time: number;
  /** The meeting is off if the mover has been removed more often than this. */
  readonly callsToRemove: number;
};

/** The meetings since the last call, earliest first. Bodies that have not changed cost nothing. */
export function takeMeetings<Owner extends Embodied>(map: BodyMap<Owner>): Meeting<Owner>[] {
  const changed = map.takeChanged();
  const meetings: Meeting<Owner>[] = [];
  // A grid treats a circle as if it filled its square, because the sprite may become solid at any
  // time. No sprite acts during this function, so the true radius is safe and finds fewer neighbours.
  for (const body of changed) body.grid?.setReach(body, radiusOf(body.outline));
  for (const body of changed) {
    if (body.isFixed) continue;
    if (body.map !== undefined) addMeetingsOf(body, map, meetings);
    else if (body.lastLeg) meetings.push(...lastMeetingsOf(body, map));
  }
  addBumps(changed.filter(({ halts }) => halts.length > 0), map, meetings);
  for (const body of changed) {
    body.grid?.setReach(body, body.reach);
    body.beginTick();
  }
  return meetings.sort(byTime);
}

/**
 * A shot that is removed when it can go no further has still hit all that it flew through until
 * then. Any other body that is removed does not meet what it is touching now, since the code that
 * removed it has usually dealt with that.
 */
function lastMeetingsOf<Owner extends Embodied>(
  body: Body<Owner>,
  map: BodyMap<Owner>,
): Meeting<Owner>[] {
  const all: Meeting<Owner>[] = [];
  addMeetingsOf(body, map, all);
  const [halt] = body.halts;
  if (halt) return all.filter(({ time }) => time <= timeOfHalt(body, halt));
  const { dx, dy } = body.lastLeg!;
  if (shareWithin(body, { x: dx, y: dy }, wallLimitsOf(map, body)) === 0) return all;
  const touched = touchedBy(map, body);
  return all.filter(({ other }) => !touched.includes(other));
}

/**
 * A body meets the solid that stopped it, even if that solid has moved away later in the tick. It
 * does not meet it again while it goes on leaning on it.
 */
function addBumps<Owner extends Embodied>(
  bodies: readonly Body<Owner>[],
  map: BodyMap<Owner>,
  meetings: Meeting<Owner>[],
): void {
  let pairs: Set<string> | undefined;
  for (const body of bodies) {
    for (const halt of body.halts) {
      const { solid } = halt;
      if (solid === undefined || wereTouching(map, body, solid)) continue;
      if (body.earlierHalts.some((earlier) => earlier.solid === solid)) continue;
      const bump = meetingOf(body, solid as Body<Owner>, timeOfHalt(body, halt));
      pairs ??= new Set(meetings.map(pairIn));
      if (!pairs.has(pairIn(bump))) meetings.push(bump);
      pairs.add(pairIn(bump));
    }
  }
}

function timeOfHalt(body: Body, { travelled }: Halt): number {
  return travelled === 0 ? 0 : travelled / body.travelled;
}

function pairIn({ mover, other }: Meeting<Embodied>): string {
  return `${Math.min(mover.id, other.id)} ${Math.max(mover.id, other.id)}`;
}

function meetingOf<Owner extends Embodied>(
  { owner: mover }: Body<Owner>,
  { owner: other }: Body<Owner>,
  time: number,
): Meeting<Owner> {
  return { mover, other, time, callsToRemove: mover.engineRecord.callsToRemove };
}

function addMeetingsOf<Owner extends Embodied>(
  body: Body<Owner>,
  map: BodyMap<Owner>,
  meetings: Meeting<Owner>[],
): void {
  const first = meetings.length;
  const area = areaCrossedBy(body);
  for (const other of map.within(area)) {
    if (!looksAfter(body, other)) continue;
    const time = timeOfMeeting(map, body, other, other.outline);
    if (time <= END_OF_TICK) meetings.push(meetingOf(body, other, time));
  }
  for (const { body: other, outline } of acrossEdges(map, area, body)) {
    const hasMet = meetings.slice(first).some((meeting) => meeting.other === other.owner);
    if (hasMet || !looksAfter(body, other)) continue;
    const time = timeOfMeeting(map, body, other, outline);
    if (time <= END_OF_TICK) meetings.push(meetingOf(body, other, time));
  }
}

/** Holds every body that may have crossed this one's way, while going no faster than it. */
function areaCrossedBy(body: Body): Area {
  let { x: left, y: top, x: right, y: bottom } = body;
  for (let leg = body.lastLeg; leg !== undefined; leg = leg.previous) {
    const { x, y, dx, dy } = leg;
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

function byTime(a: Meeting<unknown>, b: Meeting<unknown>): number {
  return a.time - b.time;
}

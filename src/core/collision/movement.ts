import { refusalOfPlace } from "../refusals.ts";
import { sortedBy } from "../sorted_by.ts";
import type { Body } from "./body.ts";
import type { BodyMap } from "./body_map.ts";
import { wereTouching } from "./contact.ts";
import { bodiesAhead, givesWay, type Load, loadOf, ridersOf } from "./load.ts";
import { dot, lengthOf, normalBetween, offsetOf, ROUNDING, times, type Vector } from "./outline.ts";
import { isClearAt, nearestOf, type Obstacle, obstaclesOf } from "./solids.ts";
import { type Gait, type Stop, travel } from "./travel.ts";

/** A move slides along a slope or round a corner that it meets at less than about 45 degrees. */
const STEEPEST_SLIDE = 0.7;
/** A solid that is put further away than this has jumped, and takes nobody with it. */
const LONGEST_RIDE = 2;

/** A step that a solid's rider must take with it. */
type Ride = { readonly solid: Body; readonly rider: Body; readonly step: Vector };

/** The gait of a body that moves by itself. */
const WALKING: Gait = { advance, canComeIn: isClearAt };
/** The gait of a body that is pushed. Its way is known to be clear. */
const PUSHED: Gait = {
  advance: (_map, body, step) => void body.takeLeg(step),
  canComeIn: () => true,
};

/**
 * Moves a body in a straight line until it touches a solid or an edge. It then slides sideways,
 * and then up or down, for the rest of the move. Returns whether nothing stopped it.
 */
export function moveBody(map: BodyMap, body: Body, dx: number, dy: number): boolean {
  if (!Number.isFinite(body.x + dx) || !Number.isFinite(body.y + dy)) {
    throw refusalOfPlace(body.owner, body.x + dx, body.y + dy);
  }
  const { travelled } = body;
  const stop = travel(map, body, { x: dx, y: dy }, WALKING);
  if (stop === undefined) return true;
  const solid = typeof stop.cause === "string" ? undefined : stop.cause.body;
  if (body.travelled > travelled + ROUNDING || (solid && isNewlyMet(map, body, solid))) {
    body.map?.markChanged(body);
    body.halts.push({ solid, travelled: body.travelled });
  }
  const wentSideways = slide(map, body, { x: stop.rest.x, y: 0 });
  const wentDown = slide(map, body, { x: 0, y: stop.rest.y });
  // A lift on a slanting way is not stopped just because its rider is held back by a wall.
  return stop.cause === "crush" && wentSideways && wentDown;
}

/**
 * Puts a solid at a place that has been assigned to it. A lift may move by such small jumps, so it
 * takes along the bodies with weight that are on it or in its way.
 */
export function jumpWithRiders(map: BodyMap, solid: Body, place: Vector): void {
  const step = offsetOf(place, solid);
  const length = lengthOf(step);
  if (length === 0 || length > LONGEST_RIDE) return solid.follow(place.x, place.y);
  const direction = times(step, 1 / length);
  const ahead = (): Obstacle[] =>
    bodiesAhead(map, solid, direction, length)
      .filter(({ body }) => body.hasWeight && givesWay(body, solid, direction));
  const [riders, pushed] = [ridersOf(map, solid, step), sortedBy(ahead(), (it) => it.distance)];
  const distanceTo = (body: Body, among: readonly Obstacle[]): number =>
    nearestOf(among.filter((it) => it.body === body))?.distance ?? length;
  for (const { body } of pushed) {
    // It is measured again, because the body before it may have pushed it part of the way.
    const push = times(direction, length - distanceTo(body, ahead()));
    moveBody(map, body, push.x, push.y);
  }
  solid.follow(place.x, place.y);
  const rideOf = (rider: Body): Ride => (
    { solid, rider, step: times(direction, distanceTo(rider, pushed)) }
  );
  carryAll(map, riders.map(rideOf));
}

/** A shot can be stopped without moving at all, by a solid that has just come up to it. */
function isNewlyMet(map: BodyMap, body: Body, solid: Body): boolean {
  return !body.isLaidWith(solid) && !wereTouching(map, body, solid);
}

/** Returns whether it went straight on for the whole step. */
function slide(map: BodyMap, body: Body, step: Vector): boolean {
  const stop = travel(map, body, step, WALKING);
  if (stop === undefined) return true;
  const { rest, cause } = stop;
  if (cause === "edge" || cause === "crush") return false;
  const normal = normalBetween(body.movingOutline, cause.outline);
  const inwards = dot(rest, normal);
  if (Math.abs(inwards) < STEEPEST_SLIDE * lengthOf(rest)) {
    travel(map, body, { x: rest.x - inwards * normal.x, y: rest.y - inwards * normal.y }, WALKING);
  }
  return false;
}

/** Takes a step, or as much of it as the solids allow. A solid body pushes others as it goes. */
function advance(map: BodyMap, body: Body, step: Vector): Stop | undefined {
  const length = lengthOf(step);
  if (length === 0) return undefined;
  const direction = { x: step.x / length, y: step.y / length };
  const obstacles = obstaclesOf(map, body, direction, length);
  const { isPusher } = body;
  const wall = nearestOf(
    isPusher ? obstacles.filter((it) => !givesWay(it.body, body, direction)) : obstacles,
  );
  const toWall = wall?.distance ?? length;
  const load = isPusher ? loadOf(map, body, direction, toWall) : undefined;
  const distance = load?.room ?? toWall;
  const taken = distance === length ? step : times(step, distance / length);
  if (load === undefined) body.takeLeg(taken);
  else if (distance > 0) moveLoad(map, body, taken, load);
  const cause = distance < toWall - ROUNDING ? "crush" : wall;
  return cause && { rest: offsetOf(step, taken), cause };
}

/** Moves a solid by a step that it has room for, with all that it pushes and all that rides on them. */
function moveLoad(map: BodyMap, pusher: Body, step: Vector, { slacks, room }: Load): void {
  const shareOf = (body: Body): number => Math.max(0, 1 - (slacks.get(body) ?? room) / room);
  const moving = [...slacks.keys()].filter((body) => shareOf(body) > 0);
  const rides = moving.filter(({ owner }) => owner.isSolid).flatMap((solid) =>
    ridersOf(map, solid, step).filter((rider) => shareOf(rider) < shareOf(solid))
      .map((rider) => ({ solid, rider, step: times(step, shareOf(solid) - shareOf(rider)) }))
  );
  for (const body of moving) {
    if (body === pusher) body.takeLeg(step);
    else travel(map, body, times(step, shareOf(body)), PUSHED);
  }
  carryAll(map, rides);
}

/** All go sideways before any sinks. One that sank first would be in the way of its neighbours. */
function carryAll(map: BodyMap, rides: readonly Ride[]): void {
  for (const { solid, rider, step } of rides) carry(map, solid, rider, step.x, Math.min(0, step.y));
  for (const { solid, rider, step } of rides) if (step.y > 0) carry(map, solid, rider, 0, step.y);
}

/** A rider that stands on two parts of one raft is taken sideways by only the first in each tick. */
function carry(map: BodyMap, solid: Body, rider: Body, x: number, y: number): void {
  // In a game that wraps, a tower of solid riders can stand on its own top.
  if (rider.isBeingCarried) return;
  if (x !== 0) rider.carrier ??= solid;
  // This has the carrier forgotten at the end of the tick, even if a wall holds the rider back.
  map.markChanged(rider);
  rider.isBeingCarried = true;
  moveBody(map, rider, rider.carrier === solid ? x : 0, y);
  rider.isBeingCarried = false;
}

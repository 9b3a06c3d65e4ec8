import { InputError } from "../input_error.ts";
import { refusalOfPlace, subject } from "../refusals.ts";
import { withCommas } from "../with_commas.ts";
import type { Body } from "./body.ts";
import type { BodyMap } from "./body_map.ts";
import {
  type Edges,
  type Limits,
  shareWithin,
  snapped,
  wallLimitsOf,
  wrapLimitsOf,
  wrapped,
} from "./edges.ts";
import { dot, normalBetween, type Vector } from "./outline.ts";
import { firstObstacle, isClearAt } from "./solids.ts";

const MAX_WRAPS = 1_000;
/** A move slides along a slope or round a corner that it meets at less than about 45 degrees. */
const STEEPEST_SLIDE = 0.7;

/** Where a move ended early: the step that was left to go, and the solid that stopped it, if any. */
type Stop = { readonly rest: Vector; readonly solid?: Body };

/**
 * Moves a body in a straight line until it touches a solid or an edge. It then slides sideways,
 * and then up or down, for the rest of the move. Returns whether nothing stopped it.
 */
export function moveBody(map: BodyMap, edges: Edges, body: Body, dx: number, dy: number): boolean {
  if (!Number.isFinite(dx) || !Number.isFinite(dy)) {
    throw refusalOfPlace(body.owner, body.x + dx, body.y + dy);
  }
  const stop = travel(map, edges, body, { x: dx, y: dy });
  if (stop === undefined) return true;
  slide(map, edges, body, { x: stop.rest.x, y: 0 });
  slide(map, edges, body, { x: 0, y: stop.rest.y });
  return false;
}

function slide(map: BodyMap, edges: Edges, body: Body, step: Vector): void {
  const stop = travel(map, edges, body, step);
  if (stop?.solid === undefined) return;
  const { rest, solid } = stop;
  const normal = normalBetween(body.movingOutline, solid.outline);
  const inwards = dot(rest, normal);
  if (Math.abs(inwards) >= STEEPEST_SLIDE * Math.hypot(rest.x, rest.y)) return;
  travel(map, edges, body, { x: rest.x - inwards * normal.x, y: rest.y - inwards * normal.y });
}

/** Goes in a straight line, and returns undefined if it got all the way. */
function travel(map: BodyMap, edges: Edges, body: Body, step: Vector): Stop | undefined {
  if (edges === "wrap") return travelRound(map, body, step);
  return edges === "walls"
    ? travelWithin(map, body, step, wallLimitsOf(map, body))
    : advance(map, body, step, 1);
}

function travelRound(map: BodyMap, body: Body, step: Vector): Stop | undefined {
  const limits = wrapLimitsOf(map);
  let rest = step;
  for (let wraps = 0; wraps <= MAX_WRAPS; wraps++) {
    const stop = travelWithin(map, body, rest, limits);
    if (stop === undefined || stop.solid !== undefined) return stop;
    rest = stop.rest;
    const x = comingIn(body.x, rest.x, limits.left, limits.right);
    const y = comingIn(body.y, rest.y, limits.top, limits.bottom);
    if (!isClearAt(map, body, x, y)) return stop;
    body.owner.engineRecord.moveTo(x, y);
  }
  throw new InputError(
    `${subject(body.owner)} cannot go round the game more than ${withCommas(MAX_WRAPS)} times ` +
      "in one move.",
  );
}

/** Where a body that has reached a border comes in, along one axis. */
function comingIn(position: number, step: number, low: number, high: number): number {
  if (position === low && step < 0) return high;
  if (position === high && step > 0) return low;
  return position < low || position > high ? wrapped(position, high - low) : position;
}

function travelWithin(map: BodyMap, body: Body, step: Vector, limits: Limits): Stop | undefined {
  const { left, top, right, bottom } = limits;
  const share = Math.min(
    shareWithin(body.x, step.x, left, right),
    shareWithin(body.y, step.y, top, bottom),
  );
  const stop = advance(map, body, step, share);
  body.owner.engineRecord.moveTo(snapped(body.x, left, right), snapped(body.y, top, bottom));
  return stop;
}

/** Takes a share of a step, or less if a solid is in the way, and notes the way that it went. */
function advance(map: BodyMap, body: Body, step: Vector, share: number): Stop | undefined {
  const length = lengthOf(step);
  if (length === 0) return undefined;
  const direction = { x: step.x / length, y: step.y / length };
  const obstacle = firstObstacle(map, body, direction, length * share);
  const taken = obstacle === undefined ? share : obstacle.distance / length;
  const leg = { x: body.x, y: body.y, dx: step.x * taken, dy: step.y * taken };
  if (taken > 0) {
    body.owner.engineRecord.moveTo(leg.x + leg.dx, leg.y + leg.dy);
    body.legs.push(leg);
    body.arrivalsAtLastLeg = map.arrivals;
    body.travelled += length * taken;
  }
  if (obstacle === undefined && share === 1) return undefined;
  return { rest: { x: step.x - leg.dx, y: step.y - leg.dy }, solid: obstacle?.body };
}

/** `Math.hypot` is slow, so it is used only for a step so long that its square is no number. */
function lengthOf({ x, y }: Vector): number {
  const length = Math.sqrt(x * x + y * y);
  return length < Infinity ? length : Math.hypot(x, y);
}

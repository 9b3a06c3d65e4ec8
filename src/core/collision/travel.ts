import { InputError } from "../input_error.ts";
import { subject } from "../refusals.ts";
import { withCommas } from "../with_commas.ts";
import { contains, type Rectangle } from "./area.ts";
import type { Body } from "./body.ts";
import type { BodyMap } from "./body_map.ts";
import { shareWithin, snapped, wallLimitsOf, wrapLimitsOf, wrapped } from "./edges.ts";
import { times, type Vector } from "./outline.ts";
import type { Sighting } from "./wrapping.ts";

const MAX_WRAPS = 1_000;
const NO_STEP: Vector = Object.freeze({ x: 0, y: 0 });

/** Where a move ended early: the step that was left to go, and what stopped it. */
export type Stop = {
  readonly rest: Vector;
  /** An edge of the game, a body that would have been crushed, or a solid. */
  readonly cause: "edge" | "crush" | Sighting;
};

/** How a body gets along. */
export type Gait = {
  /** Takes a step that crosses no edge, and returns undefined if the body got all the way. */
  advance(map: BodyMap, body: Body, step: Vector): Stop | undefined;
  /** Whether it may come in at a place, once it has gone out at the opposite edge. */
  canComeIn(map: BodyMap, body: Body, place: Vector): boolean;
};

/** Goes in a straight line as far as the edges allow, and returns undefined if it got all the way. */
export function travel(map: BodyMap, body: Body, step: Vector, gait: Gait): Stop | undefined {
  const { edges } = map.field;
  if (edges === "wrap") return travelRound(map, body, step, gait);
  return edges === "walls"
    ? travelWithin(map, body, step, gait, wallLimitsOf(map, body))
    : gait.advance(map, body, step);
}

function travelRound(map: BodyMap, body: Body, step: Vector, gait: Gait): Stop | undefined {
  const limits = wrapLimitsOf(map);
  let rest = step;
  for (let wraps = 0; wraps <= MAX_WRAPS; wraps++) {
    const stop = travelWithin(map, body, rest, gait, limits);
    // A body that was put outside the game comes in, whichever way it is going.
    const isDone = stop ? stop.cause !== "edge" : contains(limits, body);
    if (isDone) return stop;
    rest = stop?.rest ?? NO_STEP;
    const x = comingIn(body.x, rest.x, limits.left, limits.right);
    const y = comingIn(body.y, rest.y, limits.top, limits.bottom);
    if (!gait.canComeIn(map, body, { x, y })) return stop;
    body.moveTo(x, y);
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

function travelWithin(
  map: BodyMap,
  body: Body,
  step: Vector,
  gait: Gait,
  limits: Rectangle,
): Stop | undefined {
  const { left, top, right, bottom } = limits;
  const share = shareWithin(body, step, limits);
  const stop = gait.advance(map, body, share === 1 ? step : times(step, share));
  body.moveTo(snapped(body.x, left, right), snapped(body.y, top, bottom));
  if (share === 1) return stop;
  const beyond = times(step, 1 - share);
  if (stop === undefined) return { rest: beyond, cause: "edge" };
  return { rest: { x: stop.rest.x + beyond.x, y: stop.rest.y + beyond.y }, cause: stop.cause };
}

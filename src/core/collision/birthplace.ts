// A shot is often added inside the solid tank that fires it. That tank must not be in its way,
// even if the tank moves before the shot has had a turn.
import { areaAround } from "./area.ts";
import type { Body } from "./body.ts";
import type { BodyMap } from "./body_map.ts";
import { areWithin, isInside, ROUNDING } from "./outline.ts";
import { nearestLap } from "./wrapping.ts";

/** The solid that adds a body inside itself or, between turns, one that has the same middle. */
export function birthplaceOf(map: BodyMap, body: Body, adder: Body | undefined): Body | undefined {
  const candidates = adder ? [adder] : map.centredIn(areaAround(body, 0));
  return candidates.find((it) => it.owner.isSolid && isInside(it.outline, body));
}

/** Whether a body is still on its way out of that solid. A wall is never passed through in this way. */
export function isLeaving(body: Body, solid: Body): boolean {
  if (body.birthplace !== solid || body.owner.isSolid) return false;
  const { map } = solid;
  const outline = map?.field.edges === "wrap"
    ? nearestLap(map, solid.outline, body)
    : solid.outline;
  return areWithin(body.outline, outline, -ROUNDING);
}

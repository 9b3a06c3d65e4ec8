import type { Area } from "./area.ts";
import type { Body, Embodied } from "./body.ts";
import type { BodyMap } from "./body_map.ts";
import { HALF_A_SQUARE, lapOf, wrapLimitsOf } from "./edges.ts";
import { type Outline, placed, type Vector } from "./outline.ts";

/** A move is made one lap at a time, so only a body that is larger than the game could need more. */
const MOST_LAPS = 2;

/** A body, and its outline at the place where it is seen. That may be beyond an edge that wraps. */
export type Sighting<Owner extends Embodied = Embodied> = {
  readonly body: Body<Owner>;
  readonly outline: Outline;
};

/**
 * The other bodies that may reach into an area, from either side of an edge that wraps. A body that
 * is not wanted is never asked whether it is solid, because its `isSolid` may have begun this search.
 */
export function sightingsWithin<Owner extends Embodied>(
  map: BodyMap<Owner>,
  area: Area,
  looker: Body,
  isWanted: (owner: Owner) => boolean = () => true,
): Sighting<Owner>[] {
  return map.within(area).filter((body) => body !== looker && isWanted(body.owner))
    .map((body) => ({ body, outline: body.outline }))
    .concat(acrossEdges(map, area, looker, isWanted));
}

/**
 * The bodies that may reach into an area from the other side of an edge that wraps. Only a solid
 * has any effect across an edge, so a looker that is not solid sees only those that are.
 */
export function acrossEdges<Owner extends Embodied>(
  map: BodyMap<Owner>,
  area: Area,
  looker?: Body,
  isWanted?: (owner: Owner) => boolean,
): readonly Sighting<Owner>[] {
  const isAcross = map.field.edges === "wrap" && isNearAnEdge(map, area);
  return isAcross ? inOtherLaps(map, area, looker, isWanted) : [];
}

/** Whether a body whose middle is beyond an edge could reach into an area. */
function isNearAnEdge(map: BodyMap, area: Area): boolean {
  const { left, top, right, bottom } = wrapLimitsOf(map);
  const reach = area.margin + map.largestReach;
  return area.left - reach < left || area.right + reach >= right ||
    area.top - reach < top || area.bottom + reach >= bottom;
}

function inOtherLaps<Owner extends Embodied>(
  map: BodyMap<Owner>,
  area: Area,
  looker: Body | undefined,
  isWanted: ((owner: Owner) => boolean) | undefined,
): Sighting<Owner>[] {
  const { field: { width, height }, largestReach } = map;
  const { left, top, right, bottom, margin } = area;
  const reach = margin + largestReach;
  const firstColumn = Math.max(-MOST_LAPS, lapOf(left - reach, width));
  const lastColumn = Math.min(MOST_LAPS, lapOf(right + reach, width));
  const firstRow = Math.max(-MOST_LAPS, lapOf(top - reach, height));
  const lastRow = Math.min(MOST_LAPS, lapOf(bottom + reach, height));
  if (firstColumn === lastColumn && firstRow === lastRow) return [];
  const found: Sighting<Owner>[] = [];
  for (let row = firstRow; row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++) {
      if (row === 0 && column === 0) continue;
      const [dx, dy] = [column * width, row * height];
      const there = {
        left: left - dx,
        top: top - dy,
        right: right - dx,
        bottom: bottom - dy,
        margin,
      };
      for (const body of map.within(there)) {
        if (body === looker || !isInField(map, body)) continue;
        if (isWanted && !isWanted(body.owner)) continue;
        if (!body.owner.isSolid && !looker?.owner.isSolid) continue;
        found.push({ body, outline: placed(body.outline, body.x + dx, body.y + dy) });
      }
    }
  }
  return found;
}

/** An outline on whichever side of the edges that wrap is nearest to a place. */
export function nearestLap({ field }: BodyMap, outline: Outline, place: Vector): Outline {
  const { width, height } = field;
  const x = outline.x + width * Math.round((place.x - outline.x) / width);
  return placed(outline, x, outline.y + height * Math.round((place.y - outline.y) / height));
}

/** A body that has been put out of sight must not be in the way on the other side. */
function isInField({ field: { width, height } }: BodyMap, { x, y }: Vector): boolean {
  return Math.min(x, y) >= -HALF_A_SQUARE && x <= width - HALF_A_SQUARE &&
    y <= height - HALF_A_SQUARE;
}

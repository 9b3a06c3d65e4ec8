import { type Area, CELL, type Point } from "../geometry.ts";

const NARROWEST = CELL * 3;
const WIDEST = CELL * 600;
/** The camera fits what lies this near the first walker. Anything further is left to panning. */
const REACH = WIDEST / 2;

/** The least area that shows all the places with a margin, and is no smaller than `least`. */
export function areaAround(places: readonly Point[], anchor: Point, least: Point): Area {
  const span = (axis: keyof Point): [number, number] => {
    const near = places.map((place) => place[axis])
      .filter((position) => Math.abs(position - anchor[axis]) <= REACH);
    const low = Math.min(anchor[axis], ...near), high = Math.max(anchor[axis], ...near);
    const length = Math.max(high - low + 2 * CELL, least[axis]);
    return [(low + high - length) / 2, length];
  };
  const [x, width] = span("x"), [y, height] = span("y");
  return { x, y, width, height };
}

/** The area after zooming in by a factor, with one point staying where it is on screen. */
export function zoomed({ x, y, width, height }: Area, factor: number, about: Point): Area {
  const longest = Math.max(width, height);
  const scale = Math.min(Math.max(longest / factor, NARROWEST), WIDEST + 2 * CELL) / longest;
  return {
    x: about.x + (x - about.x) * scale,
    y: about.y + (y - about.y) * scale,
    width: width * scale,
    height: height * scale,
  };
}

import * as fc from "fast-check";
import { Box, Game, Jumper, Platform, Sprite, Wall } from "../../../mod.ts";

export class Field extends Game {}
export class Ball extends Sprite {
  heard: Sprite[] = [];
  override onMeet(other: Sprite) {
    this.heard.push(other);
  }
}
export class Plank extends Box {}
export class Crate extends Jumper {
  override get isSolid() {
    return true;
  }
}

export function placed<T extends Sprite>(game: Game, sprite: T, x: number, y: number, fields = {}) {
  game.add(Object.assign(sprite, fields), x, y);
  return sprite;
}

export const between = (min: number, max: number) =>
  fc.integer({ min: min * 1_000, max: max * 1_000 }).map((it) => it / 1_000);
export const ANGLE = fc.oneof(
  between(-360, 360),
  fc.integer({ min: -8, max: 8 }).map((it) => it * 45),
);
export const SIZE = fc.oneof(between(0, 3), fc.constantFrom(0, 1, 1.25, 9));

/** Each room has its middle at 10, 10, and says whether a place is within its walls. */
export const ROOMS: ((game: Game) => (x: number, y: number) => boolean)[] = [
  (game) => {
    for (let along = 7; along <= 13; along++) {
      for (const side of [7, 13]) {
        placed(game, new Wall(), along, side);
        placed(game, new Wall(), side, along);
      }
    }
    return (x, y) => Math.max(Math.abs(x - 10), Math.abs(y - 10)) <= 2.5;
  },
  (game) => {
    const normals = [0, 1, 2, 3, 4].map((side) => (side * 72 + 11) * Math.PI / 180);
    for (const angle of normals) {
      const rotation = angle * 180 / Math.PI + 90;
      placed(game, new Platform(5, 0.02), 10 + 3 * Math.cos(angle), 10 + 3 * Math.sin(angle), {
        rotation,
      });
    }
    return (x, y) => normals.every((it) => (x - 10) * Math.cos(it) + (y - 10) * Math.sin(it) < 3);
  },
];

/** The gap between two shapes, from points all round their rims and none of the kit's geometry. */
export function gapBetween(a: Sprite, b: Sprite): number {
  const distanceTo = (it: Sprite, x: number, y: number) => {
    if (!(it instanceof Box)) return Math.hypot(x - it.x, y - it.y) - 0.4 * it.size;
    const [angle, far] = [
      Math.atan2(y - it.y, x - it.x) - it.rotation * Math.PI / 180,
      it.distanceTo({ x, y }),
    ];
    const out = [
      Math.abs(far * Math.cos(angle)) - it.width / 2,
      Math.abs(far * Math.sin(angle)) - it.height / 2,
    ];
    return Math.hypot(...out.map((side) => Math.max(0, side))) + Math.min(0, Math.max(...out));
  };
  const leastFrom = (it: Sprite, other: Sprite) => {
    if (!(it instanceof Box)) return distanceTo(other, it.x, it.y) - 0.4 * it.size;
    const [cos, sin] = [Math.cos, Math.sin].map((f) => f(it.rotation * Math.PI / 180));
    let least = Infinity;
    for (let step = -10; step <= 10; step++) {
      for (const [u, v] of [[step / 10, 1], [step / 10, -1], [1, step / 10], [-1, step / 10]]) {
        const [x, y] = [u * it.width / 2, v * it.height / 2];
        least = Math.min(
          least,
          distanceTo(other, it.x + x * cos - y * sin, it.y + x * sin + y * cos),
        );
      }
    }
    return least;
  };
  return Math.min(leastFrom(a, b), leastFrom(b, a));
}

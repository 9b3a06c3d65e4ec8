import { type Lawn, seconds } from "../../../src/worlds/lawn/mod.ts";
import { layLawn } from "../../../src/library/lawn.ts";
import type { Actor } from "../../../src/core/actor.ts";

export function practice(sun?: number) {
  const lawn = layLawn(1, { practice: true, sun });
  lawn.frame();
  return lawn;
}

export function put<Placed extends Actor>(lawn: Lawn, actor: Placed, x: number, y = 2) {
  lawn.add(actor, x, y);
  return actor;
}

export function wait(lawn: Lawn, time: number) {
  for (let tick = 0; tick < seconds(time); tick++) lawn.tick();
}

/** The events of one type since the last frame. */
export function eventsOf(lawn: Lawn, type: string) {
  return lawn.frame().events.filter((event) => event.type === type);
}

import { Enemy } from "./enemy.ts";

const TICKS_BETWEEN_HOPS = 100;
const HOP_HEIGHT = 2;

/** Stays in its place, and hops. */
export class Frog extends Enemy {
  protected override roam(): void {
    const isTime = this.world.ticks % TICKS_BETWEEN_HOPS === 0;
    if (isTime && this.isStanding) this.jump(HOP_HEIGHT);
  }
}

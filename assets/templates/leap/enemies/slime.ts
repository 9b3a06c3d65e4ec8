import { Enemy } from "./enemy.ts";

const SPEED = 0.025;

/** Creeps to and fro. */
export class Slime extends Enemy {
  protected override roam(): void {
    this.walk(SPEED);
  }
}

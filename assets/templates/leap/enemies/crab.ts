import { Hero } from "../hero.ts";
import { Enemy } from "./enemy.ts";

const SIGHT = 5;
const SPEED = 0.05;

/** Waits until it sees the hero, and then gives chase. */
export class Crab extends Enemy {
  protected override roam(): void {
    const hero = this.nearest(Hero, SIGHT);
    if (hero === undefined) return;
    this.way = hero.x < this.x ? -1 : 1;
    this.walk(SPEED);
  }
}

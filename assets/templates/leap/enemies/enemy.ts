import { Jumper, type Sprite } from "heirloom";
import { Hero } from "../hero.ts";

const POINTS = 5;
/** A hero who is this much higher than an enemy has landed on it. */
const HEAD_HEIGHT = 0.4;
const LOOK_AHEAD = 0.8;

/** Hurts the hero, unless the hero lands on it. Each subclass has its own way to roam. */
export abstract class Enemy extends Jumper {
  /** -1 is left, and 1 is right. */
  protected way = -1;

  override act(): void {
    super.act();
    this.roam();
    this.isFlipped = this.way < 0;
  }

  override onMeet(other: Sprite): void {
    if (!(other instanceof Hero)) return;
    if (other.y > this.y - HEAD_HEIGHT) return other.getHurt();
    other.bounce();
    this.world.score += POINTS;
    this.play("pop");
    this.remove();
  }

  /** Called once in each tick, after gravity has moved it. */
  protected abstract roam(): void;

  /** Goes its way, and turns round at a wall or at the end of the ground. */
  protected walk(speed: number): void {
    const ahead = this.x + this.way * LOOK_AHEAD;
    const isAtDrop = this.isStanding &&
      this.world.hasRoomFor(this, ahead, this.y + 0.5);
    if (isAtDrop || !this.moveBy(this.way * speed, 0)) this.way = -this.way;
  }
}

import { Actor } from "./actor.ts";
import type { Direction } from "./direction.ts";
import type { Looks } from "./frame.ts";
import type { World } from "./world.ts";

/** An actor that faces one way and can step that way. */
export abstract class Mover<Home extends World = World> extends Actor<Home> {
  protected heading: Direction;

  constructor(heading: Direction) {
    super();
    this.heading = heading;
  }

  override get looks(): Looks {
    return { ...super.looks, heading: this.heading.name };
  }

  /** How far one step takes it. */
  protected get stride(): number {
    return 1;
  }

  /** Turns clockwise by so many quarter turns. */
  protected turn(quarters: number): void {
    this.heading = this.heading.turned(quarters);
  }

  /** Tries one step ahead, and says whether it got there. */
  protected step(): boolean {
    const stride = this.stride;
    const x = this.x + this.heading.dx * stride;
    const y = this.y + this.heading.dy * stride;
    if (!this.canEnter(x, y)) {
      this.onBlocked(x, y);
      return false;
    }
    this.moveTo(x, y);
    return true;
  }

  /** Whether it may step to that place. */
  protected canEnter(_x: number, _y: number): boolean {
    return true;
  }

  /** Called when a step fails, with the place that it could not enter. */
  protected onBlocked(_x: number, _y: number): void {}

  protected moveTo(x: number, y: number): void {
    this.x = x;
    this.y = y;
  }
}

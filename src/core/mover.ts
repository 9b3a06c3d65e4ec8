import { Actor } from "./actor.ts";
import type { Direction } from "./direction.ts";
import type { Looks } from "./frame.ts";
import type { World } from "./world.ts";

/**
 * An actor that faces one way and can step that way.
 *
 * @example
 * ```ts
 * class Yard extends GridWorld {}
 * class Guard extends Mover<Yard> {
 *   constructor() {
 *     super(Direction.RIGHT);
 *   }
 *   override act(): void {
 *     if (!this.step()) this.turn(1);
 *   }
 *   protected override canEnter(x: number, y: number): boolean {
 *     return this.world.isFree(x, y);
 *   }
 * }
 * const yard = new Yard(1, 2, 2);
 * const guard = new Guard();
 * yard.add(guard, 0, 0);
 * for (let turn = 0; turn < 3; turn++) yard.tick();
 * assertEquals([guard.x, guard.y], [1, 1]);
 * ```
 */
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

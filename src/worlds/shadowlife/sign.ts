import type { Direction } from "../../core/direction.ts";
import { Fixture } from "./fixture.ts";
import { STEPS } from "./steps.ts";
import type { Walker } from "./walker.ts";

/** Sends every walker the way that it points. */
export abstract class Sign extends Fixture {
  private readonly direction: Direction;

  constructor(direction: Direction) {
    super();
    this.direction = direction;
  }

  override get step(): number {
    return STEPS.sign;
  }

  override meetWalker(walker: Walker): void {
    walker.face(this.direction);
  }
}

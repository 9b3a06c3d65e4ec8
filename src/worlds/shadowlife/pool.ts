import { Fixture } from "./fixture.ts";
import { STEPS } from "./steps.ts";
import type { Walker } from "./walker.ts";

/** The mitosis pool: one walker goes in and two come out. */
export class Pool extends Fixture {
  override get step(): number {
    return STEPS.pool;
  }

  override meetWalker(walker: Walker): void {
    walker.split();
  }
}

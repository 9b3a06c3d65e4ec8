import { Fixture } from "./fixture.ts";
import { STEPS } from "./steps.ts";

/** Brings a walker to rest on the tile before it. */
export class Fence extends Fixture {
  override get step(): number {
    return STEPS.fence;
  }

  override get blocksTheWay(): boolean {
    return true;
  }
}

import { Fixture } from "./fixture.ts";
import { STEPS } from "./steps.ts";
import type { Thief } from "./thief.ts";

/** Makes a thief take from the next hoard instead of adding to it. Gatherers ignore it. */
export class Pad extends Fixture {
  override get step(): number {
    return STEPS.pad;
  }

  override meetThief(thief: Thief): void {
    thief.startConsuming();
  }
}

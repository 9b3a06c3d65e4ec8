import { Pile } from "./pile.ts";
import type { Thief } from "./thief.ts";
import { RIGHT_TURN } from "./turns.ts";

/** The thieves' pile. A thief adds to it, or takes from it after crossing a pad. */
export class Hoard extends Pile {
  override meetThief(thief: Thief): void {
    if (thief.isConsuming) {
      thief.stopConsuming();
      thief.takeFruitFrom(this);
      if (!thief.isCarrying) thief.turnBy(RIGHT_TURN);
    } else if (thief.isCarrying) {
      thief.putFruitOn(this);
      thief.turnBy(RIGHT_TURN);
    }
  }
}

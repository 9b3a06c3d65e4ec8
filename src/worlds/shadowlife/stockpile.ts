import { Pile } from "./pile.ts";
import { STEPS } from "./steps.ts";
import type { Thief } from "./thief.ts";
import { RIGHT_TURN } from "./turns.ts";

/** The gatherers' pile. Thieves take from it and never add to it. */
export class Stockpile extends Pile {
  /** A thief deals with every hoard on the tile first. */
  override get stepForThief(): number {
    return STEPS.last;
  }

  override meetThief(thief: Thief): void {
    if (thief.takeFruitFrom(this)) thief.stopConsuming();
    if (thief.isCarrying) thief.turnBy(RIGHT_TURN);
  }
}

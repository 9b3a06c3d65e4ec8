import type { Lawn } from "../lawn.ts";
import { lanesAround, seconds } from "../measures.ts";
import { Shambler } from "../zombies/shambler.ts";
import type { Zombie } from "../zombies/zombie.ts";
import { Tactic } from "./tactic.ts";

const HASTE = 0.4;
const FEROCITY = 2;
const CALL_INTERVAL = seconds(7);
const DISTANCE_BEHIND = 0.8;

/** The second phase: the boss hangs back and calls Shamblers up out of the ground. */
export class Rally extends Tactic {
  private ticks = 0;

  constructor() {
    super("bare", HASTE, FEROCITY);
  }

  override carryOut(boss: Zombie, lawn: Lawn): void {
    if (this.ticks++ % CALL_INTERVAL !== 0) return;
    for (const lane of lanesAround(boss.y)) {
      lawn.add(new Shambler(), boss.x + DISTANCE_BEHIND, lane);
    }
  }
}

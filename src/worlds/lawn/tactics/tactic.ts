import type { Lawn } from "../lawn.ts";
import type { Zombie } from "../zombies/zombie.ts";

/** One phase of the boss's fight. */
export abstract class Tactic {
  constructor(
    /** How the boss looks in this phase. */
    readonly costume: string,
    /** Multiplies its speed. */
    readonly haste: number,
    /** Multiplies its bite. */
    readonly ferocity: number,
  ) {}

  /** Called once a tick, before the boss walks or bites. */
  carryOut(_boss: Zombie, _lawn: Lawn): void {}
}

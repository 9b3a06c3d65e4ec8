import type { Looks } from "../../../core/frame.ts";
import { Zombie } from "./zombie.ts";

const HEALTH = 220;
const PACE = 0.18;
/** On its last legs it has gained this many times its first speed. */
const FULL_FURY = 3;
const FURIOUS_BELOW = 0.5;

/** A zombie that speeds up as it is hurt. */
export class Grump extends Zombie {
  constructor() {
    super(HEALTH, PACE);
  }

  override get speed(): number {
    return super.speed * (1 + FULL_FURY * (1 - this.vigour));
  }

  override get looks(): Looks {
    return { ...super.looks, costume: this.vigour < FURIOUS_BELOW ? "furious" : "" };
  }
}

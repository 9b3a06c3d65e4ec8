import { Plant } from "./plant.ts";

const HEALTH = 20;
const PRICE = 100;
const RECHARGE_SECONDS = 20;
const BLAST_DAMAGE = 250;
const BLAST_REACH = 1.5;

/** A plant that bursts when it is destroyed, and hurts every zombie around it. */
export class Puffball extends Plant {
  constructor() {
    super(HEALTH, PRICE, RECHARGE_SECONDS);
  }

  protected override onRemoved(): void {
    // With health left, it was only dug up.
    if (this.vigour > 0) return;
    this.report("burst", undefined, BLAST_REACH);
    for (const zombie of this.world.zombiesNear(this, BLAST_REACH)) {
      zombie.takeDamage(BLAST_DAMAGE);
    }
  }
}

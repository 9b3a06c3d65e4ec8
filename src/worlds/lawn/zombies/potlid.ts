import type { Looks } from "../../../core/frame.ts";
import type { Unit } from "../unit.ts";
import { ORDINARY_HEALTH, Zombie } from "./zombie.ts";

const LID_STRENGTH = 150;

/** A zombie whose armour soaks up damage until it breaks. */
export class Potlid extends Zombie {
  private armour: number;

  constructor(maxHealth: number = ORDINARY_HEALTH, armour: number = LID_STRENGTH) {
    super(maxHealth);
    this.armour = armour;
  }

  get isArmoured(): boolean {
    return this.armour > 0;
  }

  override get threat(): number {
    return super.threat + this.armour / ORDINARY_HEALTH;
  }

  override get looks(): Looks {
    return { ...super.looks, armour: this.armour, costume: this.isArmoured ? "" : "bare" };
  }

  override takeDamage(amount: number, attacker?: Unit): void {
    const soaked = Math.min(amount, this.armour);
    this.armour -= soaked;
    if (soaked > 0) this.report(this.isArmoured ? "clanged" : "unarmoured");
    super.takeDamage(amount - soaked, attacker);
  }
}

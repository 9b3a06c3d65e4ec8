import type { Looks } from "../../../core/frame.ts";
import { March } from "../tactics/march.ts";
import { Rally } from "../tactics/rally.ts";
import { Rampage } from "../tactics/rampage.ts";
import type { Tactic } from "../tactics/tactic.ts";
import type { Unit } from "../unit.ts";
import { Potlid } from "./potlid.ts";

const HEALTH = 1500;
const ARMOUR = 700;
const RAMPAGE_BELOW = 0.35;

/** The boss: a Potlid that marches, then calls for help, then runs wild. */
export class Groundskeeper extends Potlid {
  // An object cannot change its class, but it can change an object that it has.
  private tactic: Tactic = new March();

  constructor() {
    super(HEALTH, ARMOUR);
  }

  override get speed(): number {
    return super.speed * this.tactic.haste;
  }

  override get biteDamage(): number {
    return super.biteDamage * this.tactic.ferocity;
  }

  override get looks(): Looks {
    return { ...super.looks, boss: true, costume: this.tactic.costume };
  }

  override act(): void {
    this.tactic.carryOut(this, this.world);
    super.act();
  }

  override takeDamage(amount: number, attacker?: Unit): void {
    super.takeDamage(amount, attacker);
    this.rethink();
  }

  protected override onAdded(): void {
    super.onAdded();
    // In a resumed game its lid may be gone already.
    this.rethink();
  }

  private rethink(): void {
    if (this.isArmoured || !this.isInWorld) return;
    const next = this.vigour < RAMPAGE_BELOW ? new Rampage() : new Rally();
    if (next.costume === this.tactic.costume) return;
    this.tactic = next;
    this.report("roared");
  }
}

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

  /** The blow that breaks its lid starts the second phase, and a grave wound the third. */
  override takeDamage(amount: number, attacker?: Unit): void {
    const wasArmoured = this.isArmoured;
    const wasStrong = this.vigour >= RAMPAGE_BELOW;
    super.takeDamage(amount, attacker);
    if (!this.isInWorld) return;
    if (wasStrong && this.vigour < RAMPAGE_BELOW) this.rethink(new Rampage());
    else if (wasArmoured && !this.isArmoured) this.rethink(new Rally());
  }

  private rethink(tactic: Tactic): void {
    this.tactic = tactic;
    this.report("roared");
  }
}

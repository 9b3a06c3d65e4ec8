import type { Unit } from "../unit.ts";
import { Plant } from "./plant.ts";

const HEALTH = 250;
const PRICE = 75;
const RECHARGE_SECONDS = 12;
const THORN_DAMAGE = 12;

/** A plant that hurts whoever bites it. */
export class Bramble extends Plant {
  constructor() {
    super(HEALTH, PRICE, RECHARGE_SECONDS);
  }

  override takeDamage(amount: number, attacker?: Unit): void {
    attacker?.takeDamage(THORN_DAMAGE);
    super.takeDamage(amount, attacker);
  }
}

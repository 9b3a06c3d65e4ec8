import type { Looks } from "../../../core/frame.ts";
import type { Lawn } from "../lawn.ts";
import { Unit } from "../unit.ts";

/** A unit that the player buys. It keeps to one cell, and does nothing unless its class says so. */
export abstract class Plant extends Unit {
  private readonly price: number;
  /** How long the player waits before planting another of its kind. */
  readonly rechargeSeconds: number;

  constructor(maxHealth: number, price: number, rechargeSeconds: number) {
    super(maxHealth);
    this.price = price;
    this.rechargeSeconds = rechargeSeconds;
  }

  /** How much sun it takes to plant. */
  get cost(): number {
    return this.price;
  }

  override get looks(): Looks {
    return { ...super.looks, side: "plant" };
  }

  override takePlaceOn(lawn: Lawn): void {
    lawn.root(this);
  }

  /** Leaves the lawn unharmed, to make room. */
  digUp(): void {
    this.report("dug");
    this.remove();
  }

  protected override onAdded(): void {
    this.report("planted");
  }
}

import type { Looks } from "../../core/frame.ts";
import { Fixture } from "./fixture.ts";
import type { FruitHolder } from "./fruit_holder.ts";
import type { Gatherer } from "./gatherer.ts";
import type { ShadowLife } from "./shadow_life.ts";
import { STEPS } from "./steps.ts";
import type { Thief } from "./thief.ts";
import { ABOUT_TURN } from "./turns.ts";

/** A heap of fruit. Gatherers treat all piles alike; each kind deals with thieves its own way. */
export abstract class Pile extends Fixture implements FruitHolder {
  private fruit = 0;

  override get step(): number {
    return STEPS.pile;
  }

  override get looks(): Looks {
    return { ...super.looks, fruit: this.fruit };
  }

  get size(): number {
    return this.fruit;
  }

  get hasFruit(): boolean {
    return this.fruit > 0;
  }

  giveFruit(): void {
    this.fruit--;
  }

  receiveFruit(): void {
    this.fruit++;
  }

  stock(fruit: number): void {
    this.fruit = fruit;
  }

  override meetGatherer(gatherer: Gatherer): void {
    gatherer.putFruitOn(this);
    gatherer.turnBy(ABOUT_TURN);
  }

  abstract override meetThief(thief: Thief): void;

  override arriveIn(world: ShadowLife): void {
    super.arriveIn(world);
    world.enrolPile(this);
  }
}

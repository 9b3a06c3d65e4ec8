import type { Looks } from "../../core/frame.ts";
import { Fixture } from "./fixture.ts";
import type { FruitHolder } from "./fruit_holder.ts";
import type { Gatherer } from "./gatherer.ts";
import { STEPS } from "./steps.ts";
import type { Thief } from "./thief.ts";
import { ABOUT_TURN } from "./turns.ts";

const FRUIT_ON_A_NEW_TREE = 3;

/** Gives one fruit to each empty-handed walker, until it is bare. */
export class Tree extends Fixture implements FruitHolder {
  protected fruit = FRUIT_ON_A_NEW_TREE;

  override get step(): number {
    return STEPS.tree;
  }

  override get looks(): Looks {
    return { ...super.looks, fruit: this.fruit };
  }

  get hasFruit(): boolean {
    return this.fruit > 0;
  }

  giveFruit(): void {
    this.fruit--;
  }

  stock(fruit: number): void {
    this.fruit = fruit;
  }

  override meetGatherer(gatherer: Gatherer): void {
    if (gatherer.takeFruitFrom(this)) gatherer.turnBy(ABOUT_TURN);
  }

  override meetThief(thief: Thief): void {
    thief.takeFruitFrom(this);
  }
}

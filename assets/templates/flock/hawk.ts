import type { Spot } from "heirloom";
import { Bird } from "./bird.ts";
import { Flier } from "./flier.ts";

const SIGHT = 8;
const TERROR = 3;
const MEAL_TICKS = 9;
const FRIGHT_TICKS = 240;

/** Dives at the nearest bird. */
export class Hawk extends Flier {
  private fright = 0;
  private eating = 0;

  constructor() {
    super();
    this.size = 3;
  }

  override get layer(): number {
    return 1;
  }

  protected override get speed(): number {
    return 0.16;
  }

  protected override get agility(): number {
    return this.fright > 0 ? 10 : 3;
  }

  override act(): void {
    super.act();
    if (this.fright > 0) return void this.fright--;
    for (const bird of this.near(Bird, TERROR)) bird.fleeFrom(this);
    if (this.eating > 0) this.eating--;
    else this.strike();
  }

  takeFright(): void {
    this.fright = FRIGHT_TICKS;
    this.play("alarm");
  }

  protected override aim(): Spot {
    const { pointer } = this.world;
    if (this.fright > 0) {
      return { x: 2 * this.x - pointer.x, y: 2 * this.y - pointer.y };
    }
    return this.nearest(Bird, SIGHT) ?? pointer;
  }

  private strike(): void {
    const [prey] = this.touching(Bird);
    if (prey === undefined) return;
    prey.remove();
    this.eating = MEAL_TICKS;
    this.play("pop");
  }
}

import type { Looks } from "../../../core/frame.ts";
import { lanesAround } from "../measures.ts";
import { Zombie } from "./zombie.ts";

const HEALTH = 110;
const PACE = 0.32;
const CELLS_BETWEEN_DRIFTS = 1.5;

/** A zombie that floats over to whichever nearby lane is the least defended. */
export class Drifter extends Zombie {
  private cellsSinceDrift = 0;

  constructor() {
    super(HEALTH, PACE);
  }

  override get looks(): Looks {
    return { ...super.looks, floating: true };
  }

  protected override move(): void {
    this.x -= this.stride;
    this.cellsSinceDrift += this.stride;
    if (this.cellsSinceDrift < CELLS_BETWEEN_DRIFTS) return;
    this.cellsSinceDrift = 0;
    this.y = lanesAround(this.y).sort((a, b) => this.defenceOf(a) - this.defenceOf(b))[0];
  }

  /** How much sun the player has spent on what lies ahead in a lane. */
  private defenceOf(lane: number): number {
    const ahead = this.world.plantsIn(lane).filter((plant) => plant.x < this.x);
    return ahead.reduce((total, plant) => total + plant.cost, 0);
  }
}

import type { Looks } from "../../../core/frame.ts";
import type { Plant } from "../plants/plant.ts";
import { Zombie } from "./zombie.ts";

const HEALTH = 120;
const PACE = 0.38;
const LANDING_DISTANCE = 0.45;

/** A zombie that leaps the first plant it meets, and bites the rest. */
export class Hopper extends Zombie {
  private hasLeapt = false;

  constructor() {
    super(HEALTH, PACE);
  }

  override get looks(): Looks {
    return { ...super.looks, bouncing: !this.hasLeapt, costume: this.hasLeapt ? "landed" : "" };
  }

  protected override attack(plant: Plant): void {
    if (this.hasLeapt) {
      super.attack(plant);
    } else {
      this.report("leapt", plant);
      this.x = plant.x - LANDING_DISTANCE;
      this.hasLeapt = true;
    }
  }
}

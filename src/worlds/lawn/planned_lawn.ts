import type { Kind } from "../../core/recipe.ts";
import { Lawn } from "./lawn.ts";
import { PlannedWaves, type Wave } from "./planned_waves.ts";
import type { Plant } from "./plants/plant.ts";
import { Shed } from "./shed.ts";

/** No level of the campaign. */
const NO_LEVEL = 0;

/** A level of your own. */
export interface LawnPlan {
  /** What the player starts with. */
  readonly sun: number;
  /** Each gets a button. */
  readonly plants: readonly Kind<Plant>[];
  readonly waves: readonly Wave[];
}

/** A lawn with the plants and waves of your choice. Extend it, and pass your plan to `super`. */
export abstract class PlannedLawn extends Lawn {
  constructor(seed: number, { sun, plants, waves }: LawnPlan) {
    super(seed, new Shed(sun, plants), NO_LEVEL, new PlannedWaves(seed, waves));
  }
}

import { InputError } from "../../core/input_error.ts";
import type { Random } from "../../core/random.ts";
import type { Kind } from "../../core/recipe.ts";
import { MAX_WAVE_SIZE, Waves } from "./waves.ts";
import type { Zombie } from "./zombies/zombie.ts";

/** A class for each zombie that comes, as in `[Shambler, Shambler, Potlid]`. */
export type Wave = readonly Kind<Zombie>[];

/** Waves that somebody has written out. */
export class PlannedWaves extends Waves {
  constructor(seed: number, private readonly plan: readonly Wave[]) {
    super(seed, plan.length, [...new Set(plan.flat())]);
    if (plan.length === 0) throw new InputError("A plan needs at least one wave.");
    if (plan.some((wave) => wave.length > MAX_WAVE_SIZE)) {
      throw new InputError(`A wave has at most ${MAX_WAVE_SIZE} zombies.`);
    }
  }

  protected override zombiesOf(wave: number, _random: Random): Wave {
    return this.plan[wave - 1];
  }
}

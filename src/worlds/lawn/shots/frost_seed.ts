import { Chill } from "../effects/chill.ts";
import type { Zombie } from "../zombies/zombie.ts";
import { Seed } from "./seed.ts";

/** A seed that also chills the zombie that it hits. */
export class FrostSeed extends Seed {
  protected override hit(zombie: Zombie): void {
    super.hit(zombie);
    zombie.suffer(new Chill());
  }
}

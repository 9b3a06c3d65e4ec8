import type { Zombie } from "../zombies/zombie.ts";
import { Slinger } from "./slinger.ts";

const PRICE = 175;

/** A Slinger that fires two shots where others fire one. */
export class Twinpod extends Slinger {
  constructor() {
    super(PRICE);
  }

  protected override fire(target: Zombie): void {
    super.fire(target);
    super.fire(target);
  }
}

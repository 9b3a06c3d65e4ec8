import { FrostSeed } from "../shots/frost_seed.ts";
import type { Shot } from "../shots/shot.ts";
import { Slinger } from "./slinger.ts";

const PRICE = 150;

/** A Slinger whose shots slow a zombie to half speed. */
export class Frostfern extends Slinger {
  constructor() {
    super(PRICE);
  }

  override makeShot(): Shot {
    return new FrostSeed();
  }
}

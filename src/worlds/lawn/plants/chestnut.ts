import { lanesAround } from "../measures.ts";
import { Conker } from "../shots/conker.ts";
import type { Shot } from "../shots/shot.ts";
import type { Zombie } from "../zombies/zombie.ts";
import { Slinger } from "./slinger.ts";

const PRICE = 200;

/** A Slinger that lobs conkers at the nearest zombie in three lanes. */
export class Chestnut extends Slinger {
  constructor() {
    super(PRICE);
  }

  protected override aim(): Zombie | undefined {
    return this.world.nearestZombie(this.x, lanesAround(this.y));
  }

  override makeShot(): Shot {
    return new Conker();
  }
}

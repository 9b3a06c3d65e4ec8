import { Seed } from "../shots/seed.ts";
import type { Shot } from "../shots/shot.ts";
import type { Zombie } from "../zombies/zombie.ts";
import { Producer } from "./producer.ts";

const PRICE = 100;
const REST_SECONDS = 1.2;

/** A plant that shoots seeds along its lane. */
export class Slinger extends Producer {
  constructor(price: number = PRICE) {
    super(price, REST_SECONDS);
  }

  protected override produce(): boolean {
    const target = this.aim();
    if (target === undefined) return false;
    this.fire(target);
    return true;
  }

  /** The zombie to shoot at, if there is one. */
  protected aim(): Zombie | undefined {
    return this.world.nearestZombie(this.x, [this.y]);
  }

  protected fire(target: Zombie): void {
    const shot = this.makeShot();
    this.world.add(shot, this.x, target.y);
    this.report("fired", shot, target.x - this.x);
  }

  /** A new shot of the kind that it throws. */
  makeShot(): Shot {
    return new Seed();
  }
}

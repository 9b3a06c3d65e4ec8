import { Direction } from "../../../core/direction.ts";
import type { Looks } from "../../../core/frame.ts";
import { Mover } from "../../../core/mover.ts";
import type { Lawn } from "../lawn.ts";
import { RANGE_X, TICKS_PER_SECOND } from "../measures.ts";
import type { Zombie } from "../zombies/zombie.ts";

const CELLS_PER_SECOND = 6;

/** Something thrown along a lane. It hits the first zombie in its way. */
export abstract class Shot extends Mover<Lawn> {
  readonly damage: number;

  constructor(damage: number) {
    super(Direction.RIGHT);
    this.damage = damage;
  }

  override get looks(): Looks {
    return { ...super.looks, flying: true };
  }

  protected override get stride(): number {
    return CELLS_PER_SECOND / TICKS_PER_SECOND;
  }

  override act(): void {
    const from = this.x;
    this.step();
    // The whole stretch is checked, so that nothing is too quick to be hit.
    const victim = this.world.zombiesIn(this.y).find((zombie) => zombie.crosses(from, this.x));
    if (victim !== undefined) this.hit(victim);
    if (victim !== undefined || this.x > RANGE_X) this.remove();
  }

  /** Called once, with the zombie that stopped it. */
  protected hit(zombie: Zombie): void {
    this.report("hit", zombie);
    zombie.takeDamage(this.damage);
  }
}

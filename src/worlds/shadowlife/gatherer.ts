import { Direction } from "../../core/direction.ts";
import type { ShadowLife } from "./shadow_life.ts";
import type { Host } from "./tile.ts";
import { Walker } from "./walker.ts";

/** A walker that carries fruit from trees to piles. */
export class Gatherer extends Walker {
  constructor() {
    super(Direction.LEFT);
  }

  override arriveIn(world: ShadowLife): void {
    world.enrolGatherer(this);
  }

  protected override visit(host: Host): void {
    host.meetGatherer(this);
  }
}

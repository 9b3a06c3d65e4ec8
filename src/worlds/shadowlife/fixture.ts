import { Actor } from "../../core/actor.ts";
import type { Gatherer } from "./gatherer.ts";
import type { ShadowLife } from "./shadow_life.ts";
import type { Thief } from "./thief.ts";
import type { Host } from "./tile.ts";
import type { Walker } from "./walker.ts";

/** Anything that stays on its tile and does something to the walkers that come by. */
export abstract class Fixture extends Actor<ShadowLife> implements Host {
  /** Its place in the order in which a walker meets the fixtures of one tile. */
  abstract get step(): number;

  /** The same, for a thief. */
  get stepForThief(): number {
    return this.step;
  }

  /** Whether it keeps walkers off its tile. Asked whenever one tries to step there. */
  get blocksTheWay(): boolean {
    return false;
  }

  /** Called on every tick that a gatherer ends here. */
  meetGatherer(gatherer: Gatherer): void {
    this.meetWalker(gatherer);
  }

  /** Called on every tick that a thief ends here. */
  meetThief(thief: Thief): void {
    this.meetWalker(thief);
  }

  /** What it does to a walker of any kind. */
  meetWalker(_walker: Walker): void {}

  /**
   * Tells the world that a fixture has come.
   * @internal
   */
  arriveIn(world: ShadowLife): void {
    world.enrolFixture(this);
  }
}

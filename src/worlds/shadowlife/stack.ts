import type { Fixture } from "./fixture.ts";
import type { Gatherer } from "./gatherer.ts";
import type { Thief } from "./thief.ts";
import type { Host } from "./tile.ts";
import type { Walker } from "./walker.ts";

/**
 * The fixtures that share a tile. A walker meets them by their steps, and then oldest first.
 * @background
 */
export class Stack implements Host {
  constructor(private readonly fixtures: readonly Fixture[]) {}

  meetGatherer(gatherer: Gatherer): void {
    for (const fixture of this.fixtures.toSorted(byStep)) {
      if (gatherer.isInWorld) fixture.meetGatherer(gatherer);
    }
  }

  meetThief(thief: Thief): void {
    for (const fixture of this.fixtures.toSorted(byStepForThief)) {
      if (thief.isInWorld) fixture.meetThief(thief);
    }
  }

  meetWalker(walker: Walker): void {
    for (const fixture of this.fixtures.toSorted(byStep)) {
      if (walker.isInWorld) fixture.meetWalker(walker);
    }
  }
}

function byStep(one: Fixture, other: Fixture): number {
  return one.step - other.step;
}

function byStepForThief(one: Fixture, other: Fixture): number {
  return one.stepForThief - other.stepForThief;
}

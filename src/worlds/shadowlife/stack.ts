import { sortedBy } from "../../core/sorted_by.ts";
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
    for (const fixture of sortedBy(this.fixtures, (each) => each.step)) {
      if (gatherer.isInWorld) fixture.meetGatherer(gatherer);
    }
  }

  meetThief(thief: Thief): void {
    for (const fixture of sortedBy(this.fixtures, (each) => each.stepForThief)) {
      if (thief.isInWorld) fixture.meetThief(thief);
    }
  }

  meetWalker(walker: Walker): void {
    for (const fixture of sortedBy(this.fixtures, (each) => each.step)) {
      if (walker.isInWorld) fixture.meetWalker(walker);
    }
  }
}

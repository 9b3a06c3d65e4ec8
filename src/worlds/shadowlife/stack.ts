import type { Fixture } from "./fixture.ts";
import type { Gatherer } from "./gatherer.ts";
import type { Thief } from "./thief.ts";
import type { Host } from "./tile.ts";

/**
 * The fixtures that share a tile. A walker meets them by their steps, and then oldest first.
 * @internal
 */
export class Stack implements Host {
  private readonly fixtures: Fixture[] = [];
  // Sorted when a walker first comes, so that a tall stack is sorted only once.
  private forGatherer: Fixture[] | undefined = undefined;
  private forThief: Fixture[] | undefined = undefined;

  get blocksTheWay(): boolean {
    return this.fixtures.some((fixture) => fixture.blocksTheWay);
  }

  add(fixture: Fixture): void {
    this.fixtures.push(fixture);
    this.forGatherer = this.forThief = undefined;
  }

  remove(fixture: Fixture): void {
    this.fixtures.splice(this.fixtures.indexOf(fixture), 1);
    this.forGatherer = this.forThief = undefined;
  }

  meetGatherer(gatherer: Gatherer): void {
    this.forGatherer ??= this.fixtures.toSorted((a, b) => a.step - b.step);
    for (const fixture of this.forGatherer) {
      if (gatherer.isInWorld) fixture.meetGatherer(gatherer);
    }
  }

  meetThief(thief: Thief): void {
    this.forThief ??= this.fixtures.toSorted((a, b) => a.stepForThief - b.stepForThief);
    for (const fixture of this.forThief) {
      if (thief.isInWorld) fixture.meetThief(thief);
    }
  }
}

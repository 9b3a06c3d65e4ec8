import type { Fixture } from "./fixture.ts";

/** The width and height of a tile, in the pixels of a world file. */
export const TILE_SIZE = 64;

/** The fixtures that stand at one place. */
export class Tile {
  isBlocked = false;
  /** In the order of their steps, and within a step in the order of arrival. */
  fixtures: readonly Fixture[] = [];
  fixturesForThief: readonly Fixture[] = this.fixtures;
  private readonly arrivals: Fixture[] = [];
  private isSorted = true;

  add(fixture: Fixture): void {
    this.arrivals.push(fixture);
    this.isSorted = false;
  }

  remove(fixture: Fixture): void {
    this.arrivals.splice(this.arrivals.indexOf(fixture), 1);
    this.isSorted = false;
  }

  /** Brings its lists up to date. Put off until a walker comes, so that a tall stack sorts once. */
  sorted(): Tile {
    if (!this.isSorted) this.sort();
    return this;
  }

  private sort(): void {
    this.fixtures = this.arrivals.toSorted((a, b) => a.step - b.step);
    this.fixturesForThief = this.arrivals.toSorted((a, b) => a.stepForThief - b.stepForThief);
    this.isBlocked = this.arrivals.some((fixture) => fixture.blocksTheWay);
    this.isSorted = true;
  }
}

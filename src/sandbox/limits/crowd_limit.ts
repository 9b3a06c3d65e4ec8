import { withCommas } from "../../core/with_commas.ts";

/** A learner's method may not grow a world past this. A page could not keep up with drawing more. */
const MAX_CROWD = 1_000;
/** Nor may it add more than this in one tick, which stops a doubling population within eight ticks. */
const MAX_GROWTH = 100;

/** The parts of an actor that the limit looks at. */
interface Inhabitant {
  readonly world?: {
    readonly ticks: number;
    /** A world that has a capacity enforces it itself. */
    readonly engineCapacity?: number;
    readonly actors?: unknown[];
    readonly population: unknown[];
  };
}

/** Stops a learner's code from adding actors without end. */
export class CrowdLimit {
  /** How many actors there is room for in the tick that is running. */
  private census: { world: object; ticks: number; room: number } | undefined;

  /** Runs after each statement of a method, so that the line that overfills a world gets the blame. */
  check(self: Inhabitant | undefined): void {
    const world = self?.world;
    if (world?.actors === undefined || world.engineCapacity !== undefined) return;
    const { ticks, actors } = world;
    if (this.census?.world !== world || this.census.ticks !== ticks) {
      // Before the first tick a world is still being filled.
      const room = ticks === 0 ? MAX_CROWD : Math.min(MAX_CROWD, actors.length + MAX_GROWTH);
      this.census = { world, ticks, room };
    }
    // The list of actors still holds the removed ones, but its length costs nothing to read.
    const { room } = this.census;
    if (actors.length <= room || world.population.length <= room) return;
    const cause = room === MAX_CROWD
      ? `There are more than ${withCommas(MAX_CROWD)} actors.`
      : `More than ${MAX_GROWTH} actors were added in one tick.`;
    throw new Error(`${cause} Does this add new ones without end?`);
  }
}

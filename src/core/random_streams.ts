import type { ActorRecord } from "./actor_record.ts";
import { PlaceTable } from "./place_table.ts";
import { Random } from "./random.ts";

/** The streams that have begun on one square during one tick. */
interface Claims {
  /** The actor that has the square's first stream. */
  first: ActorRecord;
  others: number;
}

/**
 * Gives each actor of a world its own stream of random numbers. A stream depends on the tick and
 * the square where it begins, and not on the actor's id. One more birth therefore does not change
 * the numbers of every actor that is born after it.
 * @internal
 */
export class RandomStreams {
  private readonly claims = new PlaceTable<Claims>();
  private tick = 0;

  constructor(private readonly seed: number) {}

  beginFor(actor: ActorRecord, tick: number): Random {
    if (tick !== this.tick) this.claims.clear();
    this.tick = tick;
    // `| 0` keeps the 32 bits that `Random` uses, so that equal streams have equal squares.
    const x = Math.floor(actor.x) | 0;
    const y = Math.floor(actor.y) | 0;
    return Random.at(this.seed, tick, x, y, this.claim(actor, x, y));
  }

  /** Numbers the streams of a square from 0. */
  private claim(actor: ActorRecord, x: number, y: number): number {
    const claims = this.claims.get(x, y);
    if (claims === undefined) {
      this.claims.set(x, y, { first: actor, others: 0 });
      return 0;
    }
    if (actor.id <= claims.first.lastIdAtLeaving) return ++claims.others;
    // The first one left before this one came, so they were never in the world together.
    claims.first = actor;
    return 0;
  }
}

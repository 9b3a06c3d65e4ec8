import type { Actor } from "./actor.ts";
import type { WorldEvent } from "./frame.ts";
import { RandomStreams } from "./random_streams.ts";

/** A frame reports no more events than this: nobody could watch them all. */
const MAX_EVENTS = 4_000;

/**
 * What the engine knows about one world. It is an object of its own, so that its fields cannot
 * clash with those of a subclass of `World`.
 * @internal
 */
export class WorldRecord {
  ticks = 0;
  lastId = 0;
  /** How many actors are in the world now. */
  actorCount = 0;
  /** The place in the list of the actor whose turn it is. It is -1 between turns. */
  turn = -1;
  /** Whether an actor has been removed since the list of actors was last tidied. */
  hasRemovals = false;
  readonly streams: RandomStreams;
  /** Undefined until the first frame, so that a world that nobody watches keeps no events. */
  private events: WorldEvent[] | undefined = undefined;

  constructor(seed: number) {
    this.streams = new RandomStreams(seed);
  }

  /** Keeps an event for the next frame. */
  addEvent(type: string, actor: Actor, other?: Actor, amount?: number): void {
    if (this.events === undefined || this.events.length >= MAX_EVENTS) return;
    const { id, x, y, constructor: { name } } = actor;
    this.events.push({ type, actor: id, kind: name, x, y, other: other?.id, amount });
  }

  /** Returns the events since the last call. */
  takeEvents(): WorldEvent[] {
    const events = this.events ?? [];
    this.events = [];
    return events;
  }
}

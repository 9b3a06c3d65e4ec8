import type { Actor } from "./actor.ts";
import { refusalOfPlace } from "./refusals.ts";
import type { Random } from "./random.ts";

/**
 * A map that must know where its actors are. An actor tells its maps of every move, so that they
 * are right at every moment.
 * @internal
 */
export interface PlaceWatcher {
  /** Called just after the actor's `x` or `y` has changed. */
  onMoved(actor: Actor, fromX: number, fromY: number): void;
  /** Takes the actor off the map. */
  remove(actor: Actor): void;
}

const NO_WATCHERS: readonly PlaceWatcher[] = Object.freeze([]);

/**
 * What the engine knows about one actor. It is an object of its own, so that its fields cannot
 * clash with those of a subclass of `Actor`.
 * @internal
 */
export class ActorRecord {
  id = 0;
  x = 0;
  y = 0;
  isPresent = false;
  /** The highest id that its world had given out when it left. */
  lastIdAtLeaving = Infinity;
  /** A shot that has left can still be told what it flew through, until it is removed again. */
  callsToRemove = 0;
  stream: Random | undefined = undefined;
  watchers = NO_WATCHERS;

  constructor(readonly actor: Actor) {}

  /** The only code that changes an actor's place. */
  moveTo(x: number, y: number): void {
    const { actor, watchers, x: fromX, y: fromY } = this;
    if (x === fromX && y === fromY) return;
    if (this.isPresent && !(Number.isFinite(x) && Number.isFinite(y))) {
      throw refusalOfPlace(actor, x, y);
    }
    this.x = x;
    this.y = y;
    for (let index = 0; index < watchers.length; index++) {
      watchers[index].onMoved(actor, fromX, fromY);
    }
  }

  addWatcher(watcher: PlaceWatcher): void {
    this.watchers = this.watchers.length === 0 ? [watcher] : [...this.watchers, watcher];
  }

  /** Says whether the watcher was there to be removed. */
  removeWatcher(watcher: PlaceWatcher): boolean {
    const { watchers } = this;
    if (!watchers.includes(watcher)) return false;
    this.watchers = watchers.length === 1 ? NO_WATCHERS : watchers.filter((it) => it !== watcher);
    return true;
  }

  /** Takes the actor off every map. */
  leave(lastId: number): void {
    this.isPresent = false;
    this.lastIdAtLeaving = lastId;
    for (const watcher of this.watchers) watcher.remove(this.actor);
  }
}

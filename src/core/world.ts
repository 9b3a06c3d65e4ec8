import type { Actor } from "./actor.ts";
import { requireNewcomer } from "./admission.ts";
import type { ActorView, Frame } from "./frame.ts";
import { InputError } from "./input_error.ts";
import { WorldRecord } from "./world_record.ts";

/**
 * A place where actors take turns. `Status` is what it says about itself in a frame.
 * For a world of squares, extend `GridWorld`.
 *
 * @example
 * ```ts
 * class Pond extends World<string> {
 *   override get status(): string {
 *     return `${this.population.length} in the pond`;
 *   }
 *   protected override admit(_actor: Actor): void {}
 * }
 * class Duck extends Actor<Pond> {}
 * const pond = new Pond(1);
 * pond.add(new Duck(), 0.5, 2);
 * pond.tick();
 * const { tick, actors, status } = pond.frame();
 * assertEquals([tick, actors[0].kind, status], [1, "Duck", "1 in the pond"]);
 * ```
 * @background
 */
export abstract class World<Status = unknown> {
  /** @internal */
  readonly engineRecord: WorldRecord;
  /** Everyone here, oldest first. A removed actor stays in the list until the end of the tick. */
  protected actors: Actor[] = [];

  constructor(readonly seed: number) {
    this.engineRecord = new WorldRecord(seed);
  }

  /**
   * How many ticks have begun.
   * @field
   */
  get ticks(): number {
    return this.engineRecord.ticks;
  }

  abstract get status(): Status;

  /** Once this is true, ticks change nothing. */
  get isOver(): boolean {
    return false;
  }

  /** Everyone who is in the world now, oldest first. */
  get population(): Actor[] {
    return this.actors.filter((actor) => actor.isInWorld);
  }

  /** One tick. The order of the steps is fixed; a subclass fills them in. */
  tick(): void {
    if (this.isOver) return;
    this.engineCheckPlaces();
    this.engineRecord.ticks++;
    this.beforeActing();
    this.letActorsAct();
    this.afterActing();
    this.engineCheckPlaces();
    if (this.engineRecord.hasRemovals) this.engineForgetRemoved();
  }

  /** Does what a player asks, between two ticks. Only a world with a player overrides this. */
  obey(_command: unknown): void {
    throw new InputError(`A ${this.constructor.name} takes no commands.`);
  }

  /** Puts a new actor in the world, or throws an `InputError` that says why it cannot be there. */
  add(actor: Actor, x: number, y: number): void {
    requireNewcomer(actor, x, y, this);
    actor.engineRecord.moveTo(x, y);
    this.admit(actor);
    this.actors.push(actor);
    actor.engineJoin(this);
  }

  /** Called as an actor leaves. A subclass that keeps a list of actors takes it off that list. */
  release(_actor: Actor): void {
    this.engineRecord.hasRemovals = true;
  }

  /** The world as plain data, with the events since the last frame. */
  frame(): Frame<Status> {
    const events = this.engineRecord.takeEvents();
    const actors = this.engineActorsToShow().map(viewOf);
    return { tick: this.ticks, isOver: this.isOver, actors, events, status: this.status };
  }

  /** Puts an arriving actor on the subclass's map, or throws if it cannot stand there. */
  protected abstract admit(actor: Actor): void;

  protected beforeActing(): void {}

  /** Gives every actor its turn, oldest first. */
  protected letActorsAct(): void {
    // Counted first, so that an actor that is added during this tick waits for the next.
    const count = this.actors.length;
    for (let index = 0; index < count; index++) {
      const actor = this.actors[index];
      this.engineRecord.turn = index;
      if (actor.isInWorld) actor.act();
      this.engineCheckPlaces();
    }
    this.engineRecord.turn = -1;
  }

  protected afterActing(): void {}

  /**
   * Called between turns. A subclass throws if an actor stands where it may not stay.
   * @internal
   */
  protected engineCheckPlaces(): void {}

  /**
   * Called at the end of a tick in which an actor was removed.
   * @internal
   */
  protected engineForgetRemoved(): void {
    // Removes in place, to avoid making a new array on every tick.
    const { actors } = this;
    let kept = 0;
    for (let index = 0; index < actors.length; index++) {
      if (actors[index].engineRecord.isPresent) actors[kept++] = actors[index];
    }
    actors.length = kept;
    this.engineRecord.hasRemovals = false;
  }

  /**
   * The actors that appear in a frame. A world that can outgrow the screen leaves some out.
   * @internal
   */
  protected engineActorsToShow(): Actor[] {
    return this.population;
  }
}

function viewOf(actor: Actor): ActorView {
  return { id: actor.id, kind: actor.constructor.name, x: actor.x, y: actor.y, looks: actor.looks };
}

import type { Actor } from "./actor.ts";
import type { ActorView, Frame, WorldEvent } from "./frame.ts";
import { InputError } from "./input_error.ts";
import { requireNewcomer, requirePlace } from "./misuse.ts";

/** A frame reports no more events than this: nobody could watch them all. */
const MAX_EVENTS = 4_000;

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
  /** How many ticks have begun. */
  ticks = 0;
  /** Everyone here, oldest first. The removed stay until the end of the tick. */
  protected actors: Actor[] = [];
  /** @internal */
  private lastId = 0;
  /** @internal */
  private needsSweeping = false;
  /**
   * Left undefined until the first frame, so that a world nobody watches keeps no events.
   * @internal
   */
  private events: WorldEvent[] | undefined = undefined;

  constructor(readonly seed: number) {}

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
    this.ticks++;
    this.beforeActing();
    this.letActorsAct();
    this.afterActing();
    if (this.needsSweeping) this.sweep();
    this.needsSweeping = false;
  }

  /** Does what a player asks, between two ticks. Only a world with a player overrides this. */
  obey(_command: unknown): void {
    throw new InputError(`A ${this.constructor.name} takes no commands.`);
  }

  /** Puts a new actor in the world, or throws an `InputError` that says why it cannot be there. */
  add(actor: Actor, x: number, y: number): void {
    requireNewcomer(actor, this);
    actor.x = x;
    actor.y = y;
    requirePlace(actor);
    this.admit(actor);
    this.actors.push(actor);
    actor.join(this, ++this.lastId);
  }

  /** Called as an actor leaves. A subclass that keeps a map takes the actor off it. */
  release(_actor: Actor): void {
    this.needsSweeping = true;
  }

  /**
   * Keeps an event for the next frame.
   * @internal
   */
  record(type: string, actor: Actor, other?: Actor, amount?: number): void {
    if (this.events === undefined || this.events.length >= MAX_EVENTS) return;
    const { id, x, y } = actor;
    this.events.push({
      type,
      actor: id,
      kind: actor.constructor.name,
      x,
      y,
      other: other?.id,
      amount,
    });
  }

  /** The world as plain data, with the events since the last frame. */
  frame(): Frame<Status> {
    const events = this.events ?? [];
    this.events = [];
    const actors = this.actorsToShow().map(viewOf);
    return { tick: this.ticks, isOver: this.isOver, actors, events, status: this.status };
  }

  /** Puts an arriving actor on the subclass's map, or throws if it cannot stand there. */
  protected abstract admit(actor: Actor): void;

  protected beforeActing(): void {}

  protected letActorsAct(): void {
    // Counted first, so that whoever arrives during this tick waits for the next.
    const count = this.actors.length;
    for (let index = 0; index < count; index++) {
      const actor = this.actors[index];
      if (actor.isInWorld) actor.act();
    }
  }

  protected afterActing(): void {}

  /**
   * Forgets the removed. Called at the end of a tick in which somebody left.
   * @internal
   */
  protected sweep(): void {
    // Closing up in place takes a fifth off a forest's turn, compared with making a new list.
    const { actors } = this;
    let kept = 0;
    for (let index = 0; index < actors.length; index++) {
      if (actors[index].isInWorld) actors[kept++] = actors[index];
    }
    actors.length = kept;
  }

  /**
   * Who appears in a frame. A world that can outgrow the screen leaves some out.
   * @internal
   */
  protected actorsToShow(): Actor[] {
    return this.population;
  }
}

function viewOf(actor: Actor): ActorView {
  return { id: actor.id, kind: actor.constructor.name, x: actor.x, y: actor.y, looks: actor.looks };
}

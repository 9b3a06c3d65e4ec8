import { ActorRecord } from "./actor_record.ts";
import type { Looks } from "./frame.ts";
import { InputError } from "./input_error.ts";
import type { Random } from "./random.ts";
import type { World } from "./world.ts";

/**
 * Anything that stands in a world. `Home` is the kind of world that it lives in.
 *
 * @example
 * ```ts
 * class Table extends GridWorld {}
 * class Candle extends Actor {
 *   private wax = 2;
 *   override act(): void {
 *     this.wax--;
 *     if (this.wax === 0) this.remove();
 *   }
 * }
 * const table = new Table(1, 3, 3);
 * const candle = new Candle();
 * table.add(candle, 1, 1);
 * table.tick();
 * table.tick();
 * assertEquals(candle.isInWorld, false);
 * ```
 */
export abstract class Actor<Home extends World = World> {
  /** @internal */
  readonly engineRecord: ActorRecord = new ActorRecord(this);
  /** The world fills this in, so that a subclass needs no constructor to pass it along. */
  protected world!: Home;

  /**
   * A number that no other actor of its world has. It is 0 until the actor is added to a world.
   * @field
   * @background
   */
  get id(): number {
    return this.engineRecord.id;
  }

  /**
   * How far to the right it stands. Anyone may assign this, and its world knows at once.
   * @field
   */
  get x(): number {
    return this.engineRecord.x;
  }

  set x(x: number) {
    const record = this.engineRecord;
    record.moveTo(x, record.y);
  }

  /**
   * How far down it stands. Anyone may assign this, and its world knows at once.
   * @field
   */
  get y(): number {
    return this.engineRecord.y;
  }

  set y(y: number) {
    const record = this.engineRecord;
    record.moveTo(record.x, y);
  }

  /**
   * Whether it has been added to a world and not removed since.
   * @background
   */
  get isInWorld(): boolean {
    return this.engineRecord.isPresent;
  }

  /**
   * What it shows of itself in a frame. A subclass adds to the looks of its superclass.
   * @background
   */
  get looks(): Looks {
    return {};
  }

  /**
   * Its own random numbers. The world's seed decides them, and no other actor there shares them.
   * @background
   */
  protected get random(): Random {
    return this.engineRecord.stream ??= beginStream(this, this.world);
  }

  /** Takes one turn. The world calls this once in every tick. */
  act(): void {}

  /** Leaves the world for good. A second call does nothing. */
  remove(): void {
    this.engineRecord.callsToRemove++;
    if (!this.engineRecord.isPresent) return;
    this.engineRecord.leave(this.world.engineRecord.lastId);
    this.world.engineRecord.actorCount--;
    this.world.release(this);
    this.onRemoved();
  }

  /** Called once, when it has its place in the world. */
  protected onAdded(): void {}

  /** Called once, just after it has left the world. */
  protected onRemoved(): void {}

  /**
   * Tells whoever is watching what has just happened to it.
   * @background
   */
  protected report(type: string, other?: Actor, amount?: number): void {
    this.world?.engineRecord.addEvent(type, this, other, amount);
  }

  /**
   * `World.add` calls this last, once the actor has its place.
   * @internal
   */
  engineJoin(world: Home): void {
    this.world = world;
    this.engineRecord.id = ++world.engineRecord.lastId;
    this.engineRecord.isPresent = true;
    world.engineRecord.actorCount++;
    this.onAdded();
  }
}

function beginStream(actor: Actor, world: World | undefined): Random {
  if (world !== undefined) {
    return world.engineRecord.streams.beginFor(actor.engineRecord, world.ticks);
  }
  throw new InputError(
    `This ${actor.constructor.name} is in no world yet, so it has no random numbers. ` +
      "Use this.random in onAdded, not in the constructor.",
  );
}

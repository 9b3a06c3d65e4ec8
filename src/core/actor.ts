import type { Looks } from "./frame.ts";
import { InputError } from "./input_error.ts";
import { Random } from "./random.ts";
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
  /**
   * Tells it from every other actor of its world. 0 until it is added to one.
   * @background
   */
  id = 0;
  x = 0;
  y = 0;
  /** @internal */
  private present = false;
  /** Filled in by the world, so that a subclass needs no constructor to pass it along. */
  protected world!: Home;
  /** @internal */
  private luck: Random | undefined = undefined;

  /**
   * Whether it has been added to a world and not removed since.
   * @background
   */
  get isInWorld(): boolean {
    return this.present;
  }

  /**
   * What it shows of itself in a frame. A subclass adds to its parent's looks.
   * @background
   */
  get looks(): Looks {
    return {};
  }

  /**
   * Its own stream of luck, begun when it first needs one. The stream goes by time and place, not
   * by id, so one more birth does not reshuffle everyone else's.
   * @background
   */
  protected get random(): Random {
    return this.luck ??= luckOf(this, this.world);
  }

  /** Has one go. The world calls this once a tick. */
  act(): void {}

  /** Leaves the world for good. A second call does nothing. */
  remove(): void {
    if (!this.present) return;
    this.present = false;
    this.world.release(this);
    this.onRemoved();
  }

  /** Called once, when it has its place in the world. */
  protected onAdded(): void {}

  /** Called once, just after it has left the world. */
  protected onRemoved(): void {}

  /**
   * Tells whoever is watching what just happened to it.
   * @background
   */
  protected report(type: string, other?: Actor, amount?: number): void {
    this.world?.record(type, this, other, amount);
  }

  /**
   * `World.add` calls this last, once the actor has its place.
   * @internal
   */
  join(world: Home, id: number): void {
    this.world = world;
    this.id = id;
    this.present = true;
    this.onAdded();
  }
}

function luckOf(actor: Actor, world: World | undefined): Random {
  if (world !== undefined) return Random.at(world.seed, world.ticks, actor.x, actor.y);
  throw new InputError(
    `This ${actor.constructor.name} is in no world yet, so it has no luck. ` +
      "Use this.random in onAdded, not in the constructor.",
  );
}

import type { Actor } from "./actor.ts";
import type { PlaceWatcher } from "./actor_record.ts";
import { PlaceTable } from "./place_table.ts";

/**
 * Where actors stand in a world with no edge. Actors with equal `x` and `y` share a tile, and bare
 * ground takes no memory. The map follows an actor from `add` until the actor is removed.
 *
 * @example
 * ```ts
 * class Stone extends Actor {}
 * class Beach extends World<undefined> {
 *   readonly stones = new TileMap<Actor>();
 *   override get status(): undefined {
 *     return undefined;
 *   }
 *   protected override admit(actor: Actor): void {
 *     this.stones.add(actor);
 *   }
 * }
 * const beach = new Beach(1);
 * const [first, second] = [new Stone(), new Stone()];
 * beach.add(first, -5, 1_000_000);
 * beach.add(second, -5, 1_000_000);
 * assertEquals(beach.stones.at(-5, 1_000_000), [first, second]);
 * second.x = -3;
 * assertEquals(beach.stones.at(-3, 1_000_000), [second]);
 * ```
 * @background
 */
export class TileMap<Resident extends Actor = Actor> implements PlaceWatcher {
  /** Most tiles hold one actor, and need no array. */
  private readonly tiles = new PlaceTable<Resident | Resident[]>();

  /** Everyone on a tile, oldest first. */
  at(x: number, y: number): Resident[] {
    const found = this.tiles.get(x, y) ?? [];
    return Array.isArray(found) ? [...found] : [found];
  }

  /** The oldest actor on a tile. */
  firstAt(x: number, y: number): Resident | undefined {
    const found = this.tiles.get(x, y);
    return Array.isArray(found) ? found[0] : found;
  }

  /** Whether more than one actor is on a tile. */
  isShared(x: number, y: number): boolean {
    return Array.isArray(this.tiles.get(x, y));
  }

  /** Whether any actor on a tile passes a test. */
  someAt(x: number, y: number, test: (actor: Resident) => boolean): boolean {
    const found = this.tiles.get(x, y);
    return Array.isArray(found) ? found.some(test) : found !== undefined && test(found);
  }

  add(actor: Resident): void {
    this.remove(actor);
    actor.engineRecord.addWatcher(this);
    this.enter(actor);
  }

  remove(actor: Resident): void {
    if (actor.engineRecord.removeWatcher(this)) this.leave(actor, actor.x, actor.y);
  }

  /** @internal */
  onMoved(actor: Resident, fromX: number, fromY: number): void {
    this.leave(actor, fromX, fromY);
    this.enter(actor);
  }

  private enter(actor: Resident): void {
    const { id, x, y } = actor;
    const found = this.tiles.get(x, y);
    if (found === undefined) return this.tiles.set(x, y, actor);
    const everyone = Array.isArray(found) ? found : [found];
    // An actor that is being admitted has no id yet, and is the youngest.
    const older = everyone.findLastIndex((other) => id === 0 || other.id < id);
    everyone.splice(older + 1, 0, actor);
    this.tiles.set(x, y, everyone);
  }

  private leave(actor: Resident, x: number, y: number): void {
    const found = this.tiles.get(x, y);
    if (!Array.isArray(found)) return this.tiles.delete(x, y);
    found.splice(found.indexOf(actor), 1);
    if (found.length === 1) this.tiles.set(x, y, found[0]);
  }
}

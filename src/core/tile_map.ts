import type { Actor } from "./actor.ts";
import { requirePlace } from "./misuse.ts";
import { TileIndex } from "./tile_index.ts";

/** How many actors one `patrol` looks at, so that a tick costs the same however many there are. */
const PATROL_LENGTH = 32;
const NOBODY: readonly never[] = [];

interface Place {
  readonly x: number;
  readonly y: number;
}

/**
 * Where actors stand in a world with no edge. Those with equal `x` and `y` share a tile, and bare
 * ground takes no memory.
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
 * beach.stones.catchUpWith(second);
 * assertEquals(beach.stones.at(-3, 1_000_000), [second]);
 * ```
 * @background
 */
export class TileMap<Resident extends Actor = Actor> {
  private tiles: TileIndex<Resident>;
  private readonly residents: Resident[] = [];
  /** Where each one is entered, which is not where it stands once its `x` or `y` is assigned. */
  private readonly entries = new Map<Resident, Place>();
  private patrolled = 0;
  // The last question and its answer. Whoever was in it may have been pushed since.
  private lastX = NaN;
  private lastY = NaN;
  private lastFound: readonly Resident[] = NOBODY;

  /** It is quickest when most actors stand `tileSize` apart, but they may stand anywhere. */
  constructor(private readonly tileSize: number = 1) {
    this.tiles = new TileIndex(tileSize);
  }

  /** Everyone on the map, in the order in which they were added. */
  get all(): readonly Resident[] {
    return this.residents;
  }

  /** Everyone on one tile, oldest first. The list is the map's own: copy it to keep it. */
  at(x: number, y: number): readonly Resident[] {
    const { lastFound } = this;
    for (let index = lastFound.length - 1; index >= 0; index--) {
      const actor = lastFound[index];
      if (actor.x !== this.lastX || actor.y !== this.lastY) this.reenter(actor);
    }
    this.lastX = x;
    this.lastY = y;
    return this.lastFound = this.tiles.find(x, y) ?? NOBODY;
  }

  add(actor: Resident): void {
    this.enter(actor);
    this.residents.push(actor);
  }

  remove(actor: Resident): void {
    if (!this.entries.has(actor)) return;
    this.strikeOut(actor);
    this.residents.splice(this.residents.lastIndexOf(actor), 1);
  }

  /** Follows an actor whose `x` or `y` may have been assigned. Call it after the actor's go. */
  catchUpWith(actor: Resident): void {
    const entry = this.entries.get(actor);
    if (entry !== undefined && (entry.x !== actor.x || entry.y !== actor.y)) this.reenter(actor);
  }

  /** Catches up with the next few actors, in case another has moved them. Call it once a tick. */
  patrol(): void {
    const { residents } = this;
    for (let left = Math.min(PATROL_LENGTH, residents.length); left > 0; left--) {
      this.patrolled = (this.patrolled + 1) % residents.length;
      this.catchUpWith(residents[this.patrolled]);
    }
  }

  private reenter(actor: Resident): void {
    requirePlace(actor);
    this.strikeOut(actor);
    this.enter(actor);
    if (this.tiles.isMostlyBare(this.residents.length)) this.startAfresh();
  }

  private enter(actor: Resident): void {
    const { x, y } = actor;
    this.entries.set(actor, { x, y });
    this.enterOnTile(actor, x, y);
  }

  private enterOnTile(actor: Resident, x: number, y: number): void {
    const tile = this.tiles.find(x, y);
    if (tile === undefined) return this.tiles.set(x, y, [actor]);
    // A newcomer has no id yet, and is the youngest.
    const older = tile.findLastIndex(({ id }) => actor.id === 0 || id < actor.id);
    tile.splice(older + 1, 0, actor);
  }

  private strikeOut(actor: Resident): void {
    const { x, y } = this.entries.get(actor)!;
    const tile = this.tiles.find(x, y)!;
    tile.splice(tile.lastIndexOf(actor), 1);
    this.entries.delete(actor);
  }

  /** Forgets the tiles that wanderers have left behind. */
  private startAfresh(): void {
    this.tiles = new TileIndex(this.tileSize);
    for (const [actor, { x, y }] of this.entries) this.enterOnTile(actor, x, y);
  }
}

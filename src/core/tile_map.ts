import type { Actor } from "./actor.ts";
import { requirePlace } from "./misuse.ts";
import { TileIndex } from "./tile_index.ts";

/** How many actors one `patrol` looks at, so that a tick costs the same however many there are. */
const PATROL_LENGTH = 32;
const NO_TILE = -1;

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
  private index: TileIndex;
  /** By tile number, the oldest on each tile. */
  private firsts: (Resident | undefined)[] = [];
  /** Everyone on a tile, kept only where there are several. */
  private crowds: (Resident[] | undefined)[] = [];
  private readonly residents: Resident[] = [];
  /** Where each one is entered, which is not where it stands once its `x` or `y` is assigned. */
  private readonly entries = new Map<Resident, Place>();
  private patrolled = 0;
  // The tile last asked about. One go often asks twice, and may push whoever it finds there.
  private lastX = 0;
  private lastY = 0;
  private lastTile = NO_TILE;

  /** It is quickest when most actors stand `tileSize` apart, but they may stand anywhere. */
  constructor(private readonly tileSize: number = 1) {
    this.index = new TileIndex(tileSize);
    this.makeRoom();
  }

  /** Everyone on the map, in the order in which they were added. */
  get all(): readonly Resident[] {
    return this.residents;
  }

  /** Everyone on a tile, oldest first. */
  at(x: number, y: number): Resident[] {
    return this.everyoneOn(this.tileAt(x, y));
  }

  /** The oldest on a tile. */
  firstAt(x: number, y: number): Resident | undefined {
    const tile = this.tileAt(x, y);
    return this.firsts[tile];
  }

  /** Whether there is more than one on a tile. */
  isShared(x: number, y: number): boolean {
    const tile = this.tileAt(x, y);
    return this.firsts[tile] !== undefined && this.crowds[tile] !== undefined;
  }

  /** Whether anyone on a tile passes the test. */
  anyAt(x: number, y: number, test: (actor: Resident) => boolean): boolean {
    const tile = this.tileAt(x, y);
    const first = this.firsts[tile];
    return first !== undefined && (this.crowds[tile]?.some(test) ?? test(first));
  }

  add(actor: Resident): void {
    this.catchUp();
    this.enter(actor, { x: actor.x, y: actor.y });
    this.residents.push(actor);
  }

  remove(actor: Resident): void {
    if (!this.entries.has(actor)) return;
    this.strikeOut(actor);
    this.residents.splice(this.residents.lastIndexOf(actor), 1);
  }

  /** Follows whoever was last looked up, in case they were pushed. Call it after every go. */
  catchUp(): void {
    const tile = this.lastTile;
    if (tile === NO_TILE) return;
    this.lastTile = NO_TILE;
    const first = this.firsts[tile];
    if (first === undefined) return;
    const { lastX, lastY } = this;
    const crowd = this.crowds[tile];
    const hasLeft = (actor: Resident): boolean => actor.x !== lastX || actor.y !== lastY;
    if (!(crowd?.some(hasLeft) ?? hasLeft(first))) return;
    for (const actor of this.everyoneOn(tile)) this.catchUpWith(actor);
  }

  /** Follows an actor whose `x` or `y` may have been assigned, as in its own go. */
  catchUpWith(actor: Resident): void {
    const entry = this.entries.get(actor);
    if (entry === undefined || (entry.x === actor.x && entry.y === actor.y)) return;
    requirePlace(actor);
    this.catchUp();
    this.strikeOut(actor);
    this.enter(actor, { x: actor.x, y: actor.y });
    if (this.index.isMostlyBare(this.residents.length)) this.startAfresh();
  }

  /** Catches up with the next few actors, whoever may have moved them. Call it once a tick. */
  patrol(): void {
    const { residents } = this;
    for (let left = Math.min(PATROL_LENGTH, residents.length); left > 0; left--) {
      this.patrolled = (this.patrolled + 1) % residents.length;
      this.catchUpWith(residents[this.patrolled]);
    }
  }

  private tileAt(x: number, y: number): number {
    if (this.lastTile !== NO_TILE) {
      if (x === this.lastX && y === this.lastY) return this.lastTile;
      this.catchUp();
    }
    this.lastX = x;
    this.lastY = y;
    return this.lastTile = this.index.find(x, y);
  }

  private everyoneOn(tile: number): Resident[] {
    const first = this.firsts[tile];
    return this.crowds[tile]?.slice() ?? (first === undefined ? [] : [first]);
  }

  private enter(actor: Resident, place: Place): void {
    this.entries.set(actor, place);
    const tile = this.index.add(place.x, place.y);
    this.makeRoom();
    const everyone = this.crowds[tile] ?? this.everyoneOn(tile);
    // A newcomer has no id yet, and is the youngest.
    const older = everyone.findLastIndex(({ id }) => actor.id === 0 || id < actor.id);
    everyone.splice(older + 1, 0, actor);
    this.fill(tile, everyone);
  }

  private strikeOut(actor: Resident): void {
    const { x, y } = this.entries.get(actor)!;
    const tile = this.index.find(x, y);
    this.fill(tile, this.everyoneOn(tile).filter((other) => other !== actor));
    this.entries.delete(actor);
  }

  private fill(tile: number, everyone: Resident[]): void {
    this.firsts[tile] = everyone[0];
    this.crowds[tile] = everyone.length > 1 ? everyone : undefined;
  }

  private makeRoom(): void {
    while (this.firsts.length < this.index.size) {
      this.firsts.push(undefined);
      this.crowds.push(undefined);
    }
  }

  /** Forgets the tiles that wanderers have left behind. */
  private startAfresh(): void {
    this.index = new TileIndex(this.tileSize);
    this.firsts = [];
    this.crowds = [];
    for (const [actor, place] of this.entries) this.enter(actor, place);
  }
}

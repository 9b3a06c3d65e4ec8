import type { Actor } from "./actor.ts";
import { requirePlace } from "./misuse.ts";
import { type Place, TileIndex } from "./tile_index.ts";
import { isTrusted } from "./trust.ts";

/** How many actors one `patrol` looks at, so that a tick costs the same however many there are. */
const PATROL_LENGTH = 32;
const NO_TILE = -1;
/** So many tiles may be hashed before it is worth numbering all afresh, and more in a larger map. */
const SPARE_OUTLIERS = 8;
const SHARE_OF_OUTLIERS = 1 / 16;

// A tile's state is a sum of these.
const BARE = 0;
const OCCUPIED = 1;
const SHARED = 2;
/** Somebody on it is of a class that nobody has vouched for. */
const WATCHED = 4;
/** Nobody on it blocks, or ever will. */
const OPEN = 8;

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
  /** @internal */
  index: TileIndex;
  /** By tile number. Most steps read only this, which is small enough to stay in the cache. */
  private states = new Uint8Array(0);
  /** By tile number, the oldest on each tile. */
  private firsts: (Resident | undefined)[] = [];
  /** By tile number, everyone on each shared tile. */
  private crowds: (Resident[] | undefined)[] = [];
  private readonly residents: Resident[] = [];
  /** Where each one is entered, which is not where it stands once its `x` or `y` is assigned. */
  private readonly entries = new Map<Resident, Place>();
  private patrolled = 0;
  private outliersWhenTidy = 0;
  // The tile last asked about. One go often asks twice, and may push whoever it finds there.
  private lastX = 0;
  private lastY = 0;
  private lastTile = NO_TILE;

  /**
   * It is quickest when most actors stand `tileSize` apart, but they may stand anywhere. `blocks`
   * says whether an actor keeps others off its tile.
   */
  constructor(
    private readonly tileSize: number = 1,
    private readonly blocks: (actor: Resident) => boolean = () => true,
  ) {
    this.index = new TileIndex(tileSize, []);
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
    return this.states[tile] === BARE ? undefined : this.firsts[tile];
  }

  /** Whether there is more than one on a tile. */
  isShared(x: number, y: number): boolean {
    const tile = this.tileAt(x, y);
    return (this.states[tile] & SHARED) !== 0;
  }

  /** Whether anyone on a tile blocks it just now. */
  isBlocked(x: number, y: number): boolean {
    const tile = this.tileAt(x, y);
    const state = this.states[tile];
    return state !== BARE && (state & OPEN) === 0 && this.askWhoBlocks(tile);
  }

  add(actor: Resident): void {
    this.catchUp();
    this.enter(actor, { x: actor.x, y: actor.y });
    this.residents.push(actor);
    this.tidy();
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
    if ((this.states[tile] & WATCHED) === 0) return;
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
    this.tidy();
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

  private askWhoBlocks(tile: number): boolean {
    const everyone = this.crowds[tile] ?? [this.firsts[tile]!];
    if (everyone.some((actor) => this.blocks(actor))) return true;
    if ((this.states[tile] & WATCHED) === 0) this.states[tile] |= OPEN;
    return false;
  }

  private everyoneOn(tile: number): Resident[] {
    const state = this.states[tile];
    if (state === BARE) return [];
    return (state & SHARED) === 0 ? [this.firsts[tile]!] : this.crowds[tile]!.slice();
  }

  private enter(actor: Resident, place: Place): void {
    this.entries.set(actor, place);
    this.putOnTile(actor, place);
  }

  private putOnTile(actor: Resident, { x, y }: Place): void {
    const tile = this.index.add(x, y);
    this.makeRoom();
    if (this.states[tile] === BARE) {
      this.firsts[tile] = actor;
      this.states[tile] = stateFor(actor);
      return;
    }
    const everyone = this.crowds[tile] ?? this.everyoneOn(tile);
    // A newcomer has no id yet, and is the youngest.
    const older = everyone.findLastIndex(({ id }) => actor.id === 0 || id < actor.id);
    everyone.splice(older + 1, 0, actor);
    this.firsts[tile] = everyone[0];
    this.crowds[tile] = everyone;
    this.states[tile] = (this.states[tile] & WATCHED) | stateFor(actor) | SHARED;
  }

  private strikeOut(actor: Resident): void {
    const { x, y } = this.entries.get(actor)!;
    const tile = this.index.find(x, y);
    const rest = this.everyoneOn(tile).filter((other) => other !== actor);
    this.firsts[tile] = rest[0];
    if (rest.length > 1) this.crowds[tile] = rest;
    else {
      this.crowds[tile] = undefined;
      this.states[tile] = rest.length === 0 ? BARE : stateFor(rest[0]);
    }
    this.entries.delete(actor);
  }

  private makeRoom(): void {
    const { size } = this.index;
    while (this.firsts.length < size) {
      this.firsts.push(undefined);
      this.crowds.push(undefined);
    }
    if (size <= this.states.length) return;
    const roomier = new Uint8Array(2 * size);
    roomier.set(this.states);
    this.states = roomier;
  }

  /** Numbers the tiles afresh once many are new, and so forgets those that wanderers have left. */
  private tidy(): void {
    const newOutliers = this.index.outliers - this.outliersWhenTidy;
    const share = Math.max(this.residents.length * SHARE_OF_OUTLIERS, this.outliersWhenTidy);
    if (newOutliers <= SPARE_OUTLIERS + share) return;
    this.catchUp();
    this.index = new TileIndex(this.tileSize, [...this.entries.values()]);
    this.firsts = new Array(this.index.size).fill(undefined);
    this.states = new Uint8Array(0);
    this.crowds = new Array(this.index.size).fill(undefined);
    this.entries.forEach((place, actor) => this.putOnTile(actor, place));
    this.outliersWhenTidy = this.index.outliers;
  }
}

function stateFor(lone: Actor): number {
  return isTrusted(lone) ? OCCUPIED : OCCUPIED | WATCHED;
}

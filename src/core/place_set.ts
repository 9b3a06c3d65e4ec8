import { NOWHERE, PlaceTable } from "./place_table.ts";
import { OUTSIDE, TileIndex } from "./tile_index.ts";
import type { TileMap } from "./tile_map.ts";

const LAST_STAMP = 0xff;

/**
 * A set of places, in a world with no edge.
 *
 * @example
 * ```ts
 * const footprints = new PlaceSet();
 * footprints.add(64, -128);
 * assertEquals([footprints.has(64, -128), footprints.has(0, 0)], [true, false]);
 * ```
 * @background
 */
export class PlaceSet {
  private index = new TileIndex(1, []);
  /** A tile of the index's rectangle is in the set while it bears the present stamp. */
  private stamps = new Uint8Array(0);
  private stamp = 1;
  private readonly others = new PlaceTable();

  /** One that is cleared and filled again and again is quicker if it knows the map that it is for. */
  constructor(private readonly map?: Pick<TileMap, "index">) {}

  has(x: number, y: number): boolean {
    const tile = this.index.withinRectangle(x, y);
    return tile === OUTSIDE ? this.others.find(x, y) !== NOWHERE : this.stamps[tile] === this.stamp;
  }

  add(x: number, y: number): void {
    const tile = this.index.withinRectangle(x, y);
    if (tile === OUTSIDE) this.others.add(x, y);
    else this.stamps[tile] = this.stamp;
  }

  /** Takes a new stamp instead of wiping every tile, so that it costs the same on any map. */
  clear(): void {
    this.others.clear();
    if (this.map !== undefined && this.map.index !== this.index) {
      this.index = this.map.index;
      this.stamps = new Uint8Array(this.index.size);
    }
    if (this.stamp === LAST_STAMP) this.stamps.fill(0);
    this.stamp = this.stamp % LAST_STAMP + 1;
  }
}

import { PlaceTable } from "./place_table.ts";

/** A patch is four tiles by four, so two bits of `x` and two of `y` pick a tile within it. */
const PATCH_BITS = 2;
const WITHIN_PATCH = 0b11;
const TILES_IN_A_PATCH = 16;
const SPARE_PATCHES = 64;

/**
 * Numbers tiles in a world with no edge. Neighbours are numbered together in patches, and only the
 * patch is hashed, so that a large world's table stays small enough for the processor's cache.
 * @internal
 */
export class TileIndex {
  private readonly patches = new PlaceTable();
  private readonly tileBits: number;
  private readonly patchMask: number;

  constructor(tileSize: number) {
    this.tileBits = Math.max(0, Math.floor(Math.log2(tileSize))) | 0;
    this.patchMask = ~(WITHIN_PATCH << this.tileBits);
  }

  /** One more than the highest number. Patch 0 stands for all the ground that was never added. */
  get size(): number {
    return (this.patches.size + 1) * TILES_IN_A_PATCH;
  }

  /** Gives a tile a number of its own, if it has none. */
  add(x: number, y: number): number {
    if (isSmall(x, y)) this.patches.add(x & this.patchMask, y & this.patchMask);
    else this.patches.add(x, y);
    return this.find(x, y);
  }

  /** Whether it has far more patches than so many items could stand on. */
  isMostlyBare(items: number): boolean {
    return this.patches.size > 2 * items + SPARE_PATCHES;
  }

  find(x: number, y: number): number {
    // A place that bit operators would round has a patch to itself.
    if (!isSmall(x, y)) return this.patches.find(x, y) * TILES_IN_A_PATCH;
    const { tileBits, patchMask } = this;
    const column = (x >> tileBits) & WITHIN_PATCH;
    const row = (y >> tileBits) & WITHIN_PATCH;
    const patch = this.patches.find(x & patchMask, y & patchMask);
    return patch * TILES_IN_A_PATCH + (row << PATCH_BITS) + column;
  }
}

/** Whether both are whole numbers that fit 32 bits. */
function isSmall(x: number, y: number): boolean {
  return (x | 0) === x && (y | 0) === y;
}

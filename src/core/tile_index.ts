import { PlaceTable } from "./place_table.ts";

// The rectangle's memory stays in proportion to what stands in it.
const FREE_TILES = 4_096;
const TILES_PER_PLACE = 16;
const MAX_TILES = 4_000_000;

export const OUTSIDE = -1;

export interface Place {
  readonly x: number;
  readonly y: number;
}

/**
 * Numbers tiles in a world with no edge. Those in the rectangle around the places that it is made
 * for take a little arithmetic. Any other is hashed, and all that were never added share a number.
 * @internal
 */
export class TileIndex {
  private readonly others = new PlaceTable();
  private readonly tileBits: number;
  private readonly left: number = 0;
  private readonly top: number = 0;
  private readonly columns: number = 0;
  private readonly rows: number = 0;

  /** Places that lie too far apart get no rectangle. */
  constructor(spacing: number, places: readonly Place[]) {
    // The largest power of two that divides the spacing, because shifting is quicker than dividing.
    const tileSize = (spacing & -spacing) || 1;
    this.tileBits = Math.log2(tileSize) | 0;
    const [left, columns] = span(places.map(({ x }) => x), tileSize);
    const [top, rows] = span(places.map(({ y }) => y), tileSize);
    const mostTiles = Math.min(FREE_TILES + TILES_PER_PLACE * places.length, MAX_TILES);
    if (places.length === 0 || !(columns * rows <= mostTiles)) return;
    // A margin of half on every side lets the world grow a while before it needs a new index.
    const hasMargin = 4 * columns * rows <= MAX_TILES;
    const [across, down] = hasMargin ? [columns >> 1, rows >> 1] : [0, 0];
    // Kept as small whole numbers, which the engine does arithmetic on fastest.
    this.left = (left - across * tileSize) | 0;
    this.top = (top - down * tileSize) | 0;
    this.columns = (columns + 2 * across) | 0;
    this.rows = (rows + 2 * down) | 0;
  }

  /** One more than the highest number. */
  get size(): number {
    return this.columns * this.rows + this.others.size + 1;
  }

  /** How many of its tiles are hashed. */
  get outliers(): number {
    return this.others.size;
  }

  /** Gives a tile a number of its own, if it has none. */
  add(x: number, y: number): number {
    if (this.withinRectangle(x, y) === OUTSIDE) this.others.add(x, y);
    return this.find(x, y);
  }

  find(x: number, y: number): number {
    const tile = this.withinRectangle(x, y);
    return tile === OUTSIDE ? this.columns * this.rows + this.others.find(x, y) : tile;
  }

  /** The number of a tile of the rectangle, or `OUTSIDE`. */
  withinRectangle(x: number, y: number): number {
    const { left, top, columns, rows, tileBits } = this;
    const column = (x - left) >> tileBits;
    const row = (y - top) >> tileBits;
    const isInside = column >= 0 && column < columns && row >= 0 && row < rows;
    const isOnTile = left + (column << tileBits) === x && top + (row << tileBits) === y;
    return isInside && isOnTile ? row * columns + column : OUTSIDE;
  }
}

/** The least of the values, and how many tiles reach from there to the greatest. */
function span(values: readonly number[], tileSize: number): [least: number, tiles: number] {
  const least = values.reduce((a, b) => Math.min(a, b), Infinity);
  const greatest = values.reduce((a, b) => Math.max(a, b), -Infinity);
  return [least, Math.floor((greatest - least) / tileSize) + 1];
}

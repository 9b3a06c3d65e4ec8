import { TILE_SIZE } from "./tile.ts";

const OFF_THE_PLOT = -1;

/** Shifting by this many bits divides by `TILE_SIZE`, and is quicker. */
const TILE_BITS = 6;

// A plot's memory stays in proportion to the file that it was made for.
const FREE_TILES = 4_096;
const TILES_PER_ACTOR = 32;
const MAX_TILES = 4_000_000;

export interface Place {
  readonly x: number;
  readonly y: number;
}

/**
 * The rectangle of tiles where a world starts out. The world has no edge, but most of its life is
 * spent here, where finding a tile takes a little arithmetic and no search.
 * @internal
 */
export class Plot {
  constructor(
    private readonly left: number = 0,
    private readonly top: number = 0,
    private readonly columns: number = 0,
    private readonly lines: number = 0,
  ) {
    Object.freeze(this);
  }

  /** The plot that holds all the places, or an empty one if they lie too far apart. */
  static around(places: readonly Place[]): Plot {
    const [left, columns] = span(places.map(({ x }) => x));
    const [top, lines] = span(places.map(({ y }) => y));
    const mostTiles = Math.min(FREE_TILES + TILES_PER_ACTOR * places.length, MAX_TILES);
    return columns * lines <= mostTiles ? new Plot(left, top, columns, lines) : new Plot();
  }

  get size(): number {
    return this.columns * this.lines;
  }

  /** The number of the tile at a place, or a negative one if that is not a tile of the plot. */
  indexOf(x: number, y: number): number {
    const across = x - this.left;
    const down = y - this.top;
    const column = across >> TILE_BITS;
    const line = down >> TILE_BITS;
    if (column << TILE_BITS !== across || line << TILE_BITS !== down) return OFF_THE_PLOT;
    if (column < 0 || column >= this.columns || line < 0 || line >= this.lines) return OFF_THE_PLOT;
    return line * this.columns + column;
  }
}

/** The least of the pixels, and how many tiles it takes to reach the greatest. */
function span(pixels: readonly number[]): [number, number] {
  const least = pixels.reduce((a, b) => Math.min(a, b), pixels[0] ?? 0);
  const greatest = pixels.reduce((a, b) => Math.max(a, b), least);
  return [least, Math.floor((greatest - least) / TILE_SIZE) + 1];
}

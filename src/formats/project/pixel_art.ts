/** A colour such as `#ff8800`, or `CLEAR`. */
export type Paint = string;

export const CLEAR: Paint = "";

const VERSION = 1;
const MAX_SIDE = 64;
/** How large one pixel is, where the file is shown at its own size. */
const PIXEL_SIZE = 8;

/** A small picture on a grid. It never changes: painting gives a new one. */
export class PixelArt {
  private constructor(
    readonly width: number,
    readonly height: number,
    /** Row by row, from the top left. */
    readonly pixels: readonly Paint[],
  ) {}

  static blank(width: number, height: number): PixelArt {
    return new PixelArt(width, height, new Array<Paint>(width * height).fill(CLEAR));
  }

  /** The reverse of `toSvg`. Undefined for any other SVG, since drawing on it would lose the rest. */
  static fromSvg(svg: string): PixelArt | undefined {
    const [width, height] = (/viewBox="0 0 (\d+) (\d+)"/.exec(svg) ?? []).slice(1).map(Number);
    if (![width, height].every((side) => side >= 1 && side <= MAX_SIDE)) return undefined;
    const pixels = [...PixelArt.blank(width, height).pixels];
    for (const [, paint, runs] of svg.matchAll(/<path fill="(#[\da-f]{6})" d="([^"]*)"/g)) {
      for (const [, x, y, length] of runs.matchAll(/M(\d+) (\d+)h(\d+)/g)) {
        const start = Number(y) * width + Number(x);
        pixels.fill(paint, start, start + Number(length));
      }
    }
    const art = new PixelArt(width, height, pixels);
    return art.toSvg().trim() === svg.trim() ? art : undefined;
  }

  at(x: number, y: number): Paint | undefined {
    const isInside = x >= 0 && x < this.width && y >= 0 && y < this.height;
    return isInside ? this.pixels[y * this.width + x] : undefined;
  }

  dotted(x: number, y: number, paint: Paint): PixelArt {
    if ((this.at(x, y) ?? paint) === paint) return this;
    return new PixelArt(this.width, this.height, this.pixels.with(y * this.width + x, paint));
  }

  /** With paint poured over a pixel, and over all of its colour that join it side by side. */
  filled(x: number, y: number, paint: Paint): PixelArt {
    const old = this.at(x, y) ?? paint;
    if (old === paint) return this;
    const pixels = [...this.pixels];
    const reached = [[x, y]];
    for (const [x, y] of reached) {
      if (this.at(x, y) === undefined || pixels[y * this.width + x] !== old) continue;
      pixels[y * this.width + x] = paint;
      reached.push([x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]);
    }
    return new PixelArt(this.width, this.height, pixels);
  }

  /** An ordinary SVG, with a path for each colour. */
  toSvg(): string {
    const { width, height } = this;
    const paints = [...new Set(this.pixels)].filter((paint) => paint !== CLEAR);
    return [
      `<svg xmlns="http://www.w3.org/2000/svg" data-heirloom-pixels="${VERSION}" ` +
      `viewBox="0 0 ${width} ${height}" width="${width * PIXEL_SIZE}" ` +
      `height="${height * PIXEL_SIZE}" shape-rendering="crispEdges">`,
      ...paints.map((paint) => `<path fill="${paint}" d="${this.runsOf(paint)}"/>`),
      "</svg>\n",
    ].join("\n");
  }

  private runsOf(paint: Paint): string {
    let runs = "";
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        const start = x;
        while (this.at(x, y) === paint) x++;
        if (x > start) runs += `M${start} ${y}h${x - start}v1H${start}z`;
      }
    }
    return runs;
  }
}

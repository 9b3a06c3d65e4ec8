import type { Placed } from "../../../../compiler/layouts_file.ts";
import { type Point, squaresOnTheWay } from "../../../../scenes/geometry.ts";

export const ERASER = Symbol("eraser");

/** The name of a class to put down, or the eraser. Undefined only moves what is there. */
export type Tool = string | typeof ERASER | undefined;

/**
 * One gesture on a level. Begun on a sprite, it carries that sprite. Begun on bare ground, it puts
 * one down on each bare square that it crosses. The eraser clears every square that it crosses.
 */
export class Stroke {
  private readonly carried: number;
  private last: Point;

  constructor(public sprites: readonly Placed[], private readonly tool: Tool, start: Point) {
    this.carried = tool === ERASER ? -1 : sprites.findLastIndex((sprite) => isOn(sprite, start));
    this.last = start;
    this.touch(start);
  }

  get isCarrying(): boolean {
    return this.carried >= 0;
  }

  /** Goes on to a square, through those between. */
  reach(square: Point): readonly Placed[] {
    for (const next of squaresOnTheWay(this.last, square)) {
      if (this.isCarrying) this.carryTo(next);
      else this.touch(next);
    }
    this.last = square;
    return this.sprites;
  }

  private carryTo({ x, y }: Point): void {
    this.sprites = this.sprites.with(this.carried, [this.sprites[this.carried][0], x, y]);
  }

  private touch(square: Point): void {
    const { sprites, tool } = this;
    if (tool === ERASER) this.sprites = sprites.filter((sprite) => !isOn(sprite, square));
    else if (tool && !sprites.some((sprite) => isOn(sprite, square))) {
      this.sprites = [...sprites, [tool, square.x, square.y]];
    }
  }
}

function isOn([, x, y]: Placed, square: Point): boolean {
  return Math.round(x) === square.x && Math.round(y) === square.y;
}

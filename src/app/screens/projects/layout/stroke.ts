import type { Placed } from "../../../../compiler/layouts_file.ts";
import { type Point, squaresOnTheWay } from "../../../../scenes/geometry.ts";
import { covers, type Shapes } from "./shape.ts";

export const ERASER = Symbol("eraser");

/** The name of a class to put down, or the eraser. Undefined only moves what is there. */
export type Tool = string | typeof ERASER | undefined;

/**
 * One gesture on a level. Begun on a sprite, it carries that sprite. Begun on bare ground, it puts
 * one down on each bare square that it crosses. The eraser clears every square that it crosses.
 */
export class Stroke {
  sprites: readonly Placed[];
  private readonly carried: number;
  private last: Point;

  constructor(
    private readonly before: readonly Placed[],
    private readonly shapes: Shapes,
    private readonly tool: Tool,
    private readonly start: Point,
  ) {
    this.sprites = before;
    this.carried = tool === ERASER ? -1 : before.lastIndexOf(this.spritesAt(start).at(-1)!);
    this.last = start;
    if (!this.isCarrying) this.touch(start);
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

  /**
   * The sprites that stood on a square as the gesture began. If there were none, a large sprite can
   * be moved or erased by any part of it, but another can still be put down in front of it.
   */
  private spritesAt(square: Point): Placed[] {
    const on = this.before.filter((sprite) => isOn(sprite, square));
    if (on.length > 0 || typeof this.tool === "string") return on;
    return this.before.filter((sprite) => covers(sprite, square, this.shapes));
  }

  private carryTo(square: Point): void {
    const [kind, x, y] = this.before[this.carried];
    const [dx, dy] = [square.x - this.start.x, square.y - this.start.y];
    this.sprites = this.sprites.with(this.carried, [kind, Math.round(x) + dx, Math.round(y) + dy]);
  }

  private touch(square: Point): void {
    const { sprites, tool } = this;
    if (tool === ERASER) {
      const erased = this.spritesAt(square);
      this.sprites = sprites.filter((sprite) => !erased.includes(sprite));
    } else if (tool && !sprites.some((sprite) => isOn(sprite, square))) {
      this.sprites = [...sprites, [tool, square.x, square.y]];
    }
  }
}

function isOn([, x, y]: Placed, square: Point): boolean {
  return Math.round(x) === square.x && Math.round(y) === square.y;
}

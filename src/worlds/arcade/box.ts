import type { Looks } from "../../core/frame.ts";
import type { Game } from "./game.ts";
import { Sprite } from "./sprite.ts";

/** A sprite that is a rectangle, such as a plank. The rectangle turns with it, and its picture fills it. */
export abstract class Box<Home extends Game = Game> extends Sprite<Home> {
  constructor(width: number = 1, height: number = 1) {
    super();
    this.engineBody.isBox = true;
    this.engineBody.resize("width", width);
    this.engineBody.resize("height", height);
  }

  /**
   * How many squares wide it is while its `size` is 1.
   * @field
   */
  get width(): number {
    return this.engineBody.width;
  }

  set width(squares: number) {
    this.engineBody.resize("width", squares);
  }

  /**
   * How many squares high it is while its `size` is 1.
   * @field
   */
  get height(): number {
    return this.engineBody.height;
  }

  set height(squares: number) {
    this.engineBody.resize("height", squares);
  }

  override get looks(): Looks {
    return { ...super.looks, width: this.width, height: this.height };
  }
}

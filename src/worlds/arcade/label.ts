import type { Looks } from "../../core/frame.ts";
import type { Game } from "./game.ts";
import { Sprite } from "./sprite.ts";

/**
 * Words on the screen, which a screen reader can read too. Change `text` to change them.
 *
 * @example
 * ```ts
 * class Clock extends Label {
 *   override act(): void {
 *     this.text = `Tick ${this.world.ticks}`;
 *   }
 * }
 * class Room extends Game {}
 * const [room, clock] = [new Room(1), new Clock()];
 * room.add(clock, 8, 1);
 * room.play(3);
 * assertEquals(clock.text, "Tick 3");
 * ```
 */
export class Label<Home extends Game = Game> extends Sprite<Home> {
  constructor(public text: string = "Label") {
    super();
    this.engineBody.isPushable = false;
  }

  /**
   * If this is true, its `x` and `y` are a place on the screen, so it stays there while the level
   * scrolls. Nothing can touch it.
   * @field
   */
  get isFixed(): boolean {
    return this.engineBody.isFixed;
  }

  set isFixed(isFixed: boolean) {
    this.engineBody.fixToScreen(isFixed);
  }

  override get looks(): Looks {
    return { ...super.looks, text: this.text, isFixed: this.isFixed };
  }
}

import type { Looks } from "../../core/frame.ts";
import type { Game } from "./game.ts";
import { Label } from "./label.ts";

/**
 * A label that can be pressed, by pointer or by keyboard. A subclass says what that does.
 *
 * @example
 * ```ts
 * class Bonus extends Button {
 *   override onClick(): void {
 *     this.world.score += 10;
 *   }
 * }
 * class Shop extends Game {}
 * const shop = new Shop(1);
 * shop.add(new Bonus("Bonus"), 8, 6);
 * shop.click(8, 6);
 * shop.play(1);
 * assertEquals(shop.score, 10);
 * ```
 */
export abstract class Button<Home extends Game = Game> extends Label<Home> {
  constructor(text: string) {
    super(text);
  }

  override get looks(): Looks {
    return { ...super.looks, isButton: true };
  }

  abstract override onClick(): void;
}

import type { Looks } from "../../core/frame.ts";
import type { Game } from "./game.ts";
import { Label } from "./label.ts";

/** A label that can be pressed, by pointer or by keyboard. A subclass says what that does. */
export abstract class Button<Home extends Game = Game> extends Label<Home> {
  constructor(text: string) {
    super(text);
  }

  override get looks(): Looks {
    return { ...super.looks, isButton: true };
  }

  abstract override onClick(): void;
}

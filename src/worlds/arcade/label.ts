import type { Looks } from "../../core/frame.ts";
import type { Game } from "./game.ts";
import { Sprite } from "./sprite.ts";

/** Words on the screen, which a screen reader can read too. Change `text` to change them. */
export class Label<Home extends Game = Game> extends Sprite<Home> {
  constructor(public text: string = "Label") {
    super();
  }

  override get looks(): Looks {
    return { ...super.looks, text: this.text };
  }
}

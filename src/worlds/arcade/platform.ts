import { Box } from "./box.ts";
import type { Game } from "./game.ts";

/** A box that nothing can move through. When it moves, it pushes and carries others. */
export class Platform<Home extends Game = Game> extends Box<Home> {
  constructor(width: number = 3, height: number = 1) {
    super(width, height);
  }

  override get isSolid(): boolean {
    return true;
  }
}

import type { Looks } from "../../core/frame.ts";
import { Button } from "./button.ts";
import type { Game } from "./game.ts";

/** Covers the game, which waits until the player presses Space or Start. */
export class TitleScreen<Home extends Game = Game> extends Button<Home> {
  /** `advice` stands under the title. It usually says how to play. */
  constructor(title: string = "My game", public advice: string = "") {
    super(title);
    this.isFixed = true;
  }

  override get looks(): Looks {
    return { ...super.looks, isTitle: true, advice: this.advice };
  }

  override act(): void {
    if (this.keys.wasPressed("space") || this.world.pointer.wasClicked) this.onClick();
  }

  override onClick(): void {
    this.remove();
  }

  override engineJoin(world: Home): void {
    world.engineWaitFor(this);
    super.engineJoin(world);
  }
}

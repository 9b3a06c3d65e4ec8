import { Sprite } from "./sprite.ts";

/** A sprite that nothing can move through. */
export class Wall extends Sprite {
  override get isSolid(): boolean {
    return true;
  }
}

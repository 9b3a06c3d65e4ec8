import { Sprite } from "heirloom";
import { Hero } from "./hero.ts";

export class Door extends Sprite {
  override onMeet(other: Sprite): void {
    if (!(other instanceof Hero)) return;
    this.play("door");
    this.world.nextLevel();
  }
}

import { Sprite } from "heirloom";
import { Hero } from "./hero.ts";

export class Coin extends Sprite {
  override onMeet(other: Sprite): void {
    if (!(other instanceof Hero)) return;
    this.world.score++;
    this.play("coin");
    this.remove();
  }
}

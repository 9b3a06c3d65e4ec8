import { Sprite } from "heirloom";
import { Hero } from "./hero.ts";

export class Spikes extends Sprite {
  /** The hero may have been sent back already, by the spikes next to these. */
  override onMeet(other: Sprite): void {
    if (other instanceof Hero && this.isTouching(Hero)) other.getHurt();
  }
}

import { seconds } from "../measures.ts";
import { Plant } from "./plant.ts";

const HEALTH = 60;
const RECHARGE_SECONDS = 4;

/** A plant that makes something, rests, and makes it again. What it makes is up to a subclass. */
export abstract class Producer extends Plant {
  readonly restSeconds: number;
  private restLeft: number;

  constructor(price: number, restSeconds: number) {
    super(HEALTH, price, RECHARGE_SECONDS);
    this.restSeconds = restSeconds;
    // Half rested, so that a new plant soon shows what it does.
    this.restLeft = seconds(restSeconds / 2);
  }

  override act(): void {
    super.act();
    this.restLeft = Math.max(0, this.restLeft - this.tempo);
    if (this.restLeft === 0 && this.produce()) this.restLeft = seconds(this.restSeconds);
  }

  /** Called on every tick once it is rested. Says whether it made anything. */
  protected abstract produce(): boolean;
}

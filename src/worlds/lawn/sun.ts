import { Actor } from "../../core/actor.ts";
import type { Looks } from "../../core/frame.ts";
import type { Lawn } from "./lawn.ts";
import { seconds } from "./measures.ts";

export const SUN_VALUE = 25;
const LIFETIME = seconds(12);
const FADING_AGE = seconds(9);
/** Long enough to be seen before it is collected automatically. */
const SETTLED_AGE = seconds(1.5);

/** A pickup that is worth sun if it is collected before it fades. */
export class Sun extends Actor<Lawn> {
  private age = 0;

  override get looks(): Looks {
    return { ...super.looks, pickup: true, fading: this.age >= FADING_AGE };
  }

  override act(): void {
    this.age++;
    if (this.world.autoCollect && this.age >= SETTLED_AGE) this.collect();
    else if (this.age >= LIFETIME) this.remove();
  }

  collect(): void {
    if (!this.isInWorld) return;
    this.world.shed.earn(SUN_VALUE);
    this.report("collected", undefined, SUN_VALUE);
    this.remove();
  }
}

import type { Looks } from "../../core/frame.ts";
import { Creature } from "./creature.ts";
import { Yellow } from "./yellow.ts";

/** A wanderer that breeds once it has gone long enough without bumping into anyone. */
export class Red extends Creature {
  private calmGoes = 0;
  private ready = false;

  override get letter(): string {
    return "R";
  }

  override get looks(): Looks {
    return { ...super.looks, ready: this.ready };
  }

  override successor(): Creature {
    return new Yellow();
  }

  override act(): void {
    const { x, y } = this;
    this.calmGoes++;
    super.act();
    if (this.ready && this.world.isFree(x, y)) this.breed(x, y);
    else if (this.calmGoes >= this.world.rules.calmGoesToBreed) this.ready = true;
  }

  protected override bumpInto(other: Creature): void {
    super.bumpInto(other);
    this.calmGoes = 0;
  }

  /** The baby that it leaves behind. */
  protected offspring(): Creature {
    return new Red();
  }

  private breed(x: number, y: number): void {
    const baby = this.offspring();
    this.world.add(baby, x, y);
    this.report("bred", baby);
    this.calmGoes = 0;
    this.ready = false;
  }
}

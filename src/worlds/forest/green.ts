import { Blue } from "./blue.ts";
import { Creature } from "./creature.ts";

/** A creature that grows old and dies. Its empty `move` keeps it from wandering. */
export class Green extends Creature {
  private age = 0;

  override get letter(): string {
    return "G";
  }

  override successor(): Creature {
    return new Blue();
  }

  override act(): void {
    super.act();
    this.age++;
    const { safeGoes, deathChance } = this.world.rules;
    if (this.age > safeGoes && this.random.chance(deathChance)) {
      this.report("died");
      this.remove();
    }
  }

  protected override move(): void {
    // Empty on purpose.
  }
}

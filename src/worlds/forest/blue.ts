import { Creature } from "./creature.ts";
import { Red } from "./red.ts";

/** A wanderer whose bump replaces the other creature with one of the next colour. */
export class Blue extends Creature {
  override get letter(): string {
    return "B";
  }

  override successor(): Creature {
    return new Red();
  }

  protected override bumpInto(other: Creature): void {
    super.bumpInto(other);
    other.become(other.successor());
  }
}

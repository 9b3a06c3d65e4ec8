import { Direction } from "../../core/direction.ts";
import { Creature } from "./creature.ts";
import { Green } from "./green.ts";

/** The ways that a Yellow tries, best first. */
const WAYS = [Direction.RIGHT, Direction.DOWN, Direction.UP];

/** A runner that never goes left, and steps off one edge to come in at the other. */
export class Yellow extends Creature {
  override get letter(): string {
    return "Y";
  }

  override successor(): Creature {
    return new Green();
  }

  protected override move(): void {
    for (const way of WAYS) {
      this.heading = way;
      if (this.step()) return;
    }
    this.become(new Green());
  }

  protected override canEnter(x: number, y: number): boolean {
    return super.canEnter(this.world.wrapX(x), this.world.wrapY(y));
  }

  protected override moveTo(x: number, y: number): void {
    super.moveTo(this.world.wrapX(x), this.world.wrapY(y));
  }
}

import { Direction } from "../../core/direction.ts";
import { Mover } from "../../core/mover.ts";
import type { Forest } from "./forest.ts";

/** Anything that lives in the forest. It wanders unless its own class says otherwise. */
export abstract class Creature extends Mover<Forest> {
  constructor() {
    super(Direction.UP);
  }

  /** Its letter in a picture of the forest. */
  abstract get letter(): string;

  /** A brand-new creature of the kind that a Blue turns this one into. */
  abstract successor(): Creature;

  override act(): void {
    this.move();
  }

  /** Gives up its square to another creature. */
  become(replacement: Creature): void {
    if (!this.isInWorld) return;
    this.remove();
    this.world.add(replacement, this.x, this.y);
    this.report("transformed", replacement);
  }

  /** Wanders: mostly straight on, and another way after being blocked. */
  protected move(): void {
    const { keepHeadingChance } = this.world.rules;
    if (!this.random.chance(keepHeadingChance)) this.pickNewHeading();
    if (!this.step()) this.pickNewHeading();
  }

  /** Called when it tries to enter the square of another creature. */
  protected bumpInto(other: Creature): void {
    this.report("bumped", other);
  }

  protected override canEnter(x: number, y: number): boolean {
    return this.world.isFree(x, y);
  }

  protected override onBlocked(x: number, y: number): void {
    const other = this.world.creatureAt(x, y);
    if (other !== undefined) this.bumpInto(other);
  }

  protected override onAdded(): void {
    this.heading = this.random.pick(Direction.ALL);
  }

  /** One, two or three quarter turns: any way but the present one. */
  private pickNewHeading(): void {
    this.turn(this.random.between(1, 3));
  }
}

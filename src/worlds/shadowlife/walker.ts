import type { Direction } from "../../core/direction.ts";
import type { Looks } from "../../core/frame.ts";
import { Mover } from "../../core/mover.ts";
import type { Kind } from "../../core/recipe.ts";
import type { FruitHolder } from "./fruit_holder.ts";
import type { Pile } from "./pile.ts";
import type { ShadowLife } from "./shadow_life.ts";
import { type Host, TILE_SIZE } from "./tile.ts";
import { LEFT_TURN, RIGHT_TURN } from "./turns.ts";

/** Anything that walks from tile to tile and can carry one fruit. */
export abstract class Walker extends Mover<ShadowLife> {
  private active = true;
  private carrying = false;

  constructor(heading: Direction) {
    super(heading);
  }

  /** True until it comes to rest at a fence. */
  get isActive(): boolean {
    return this.active;
  }

  get isCarrying(): boolean {
    return this.carrying;
  }

  override get looks(): Looks {
    return { ...super.looks, active: this.active, carrying: this.carrying };
  }

  /** The same steps for every walker. A subclass fills in `visit` and `lookAround`. */
  override act(): void {
    if (this.active) this.step();
    const host = this.world.hostAt(this.x, this.y);
    if (host !== undefined) this.visit(host);
    if (this.isInWorld) this.lookAround();
  }

  face(direction: Direction): void {
    this.heading = direction;
  }

  /** Lets a fixture turn it, clockwise by so many quarter turns. */
  turnBy(quarters: number): void {
    this.turn(quarters);
  }

  /** Takes one fruit if there is one and its hands are empty, and says whether it did. */
  takeFruitFrom(holder: FruitHolder): boolean {
    if (this.carrying || !holder.hasFruit) return false;
    holder.giveFruit();
    this.carrying = true;
    this.report("took");
    return true;
  }

  /** Puts down its fruit, if it has one. */
  putFruitOn(pile: Pile): void {
    if (!this.carrying) return;
    pile.receiveFruit();
    this.carrying = false;
    this.report("delivered", pile);
  }

  /** Is replaced by two new walkers, one to its left and one to its right. */
  split(): void {
    this.remove();
    this.sendOut(this.heading.turned(LEFT_TURN));
    this.sendOut(this.heading.turned(RIGHT_TURN));
  }

  /**
   * Tells the world that a walker has come.
   * @internal
   */
  arriveIn(world: ShadowLife): void {
    world.enrolWalker(this);
  }

  /**
   * Tells whatever stands on its tile what kind of walker has come. One that is neither a gatherer
   * nor a thief says `host.meetWalker(this)`.
   */
  protected abstract visit(host: Host): void;

  /** Called at the end of its turn, when it has visited everything on its tile. */
  protected lookAround(): void {}

  protected override get stride(): number {
    return TILE_SIZE;
  }

  protected override canEnter(x: number, y: number): boolean {
    return !this.world.isBlocked(x, y);
  }

  protected override onBlocked(_x: number, _y: number): void {
    this.active = false;
    this.report("rested");
  }

  /** A brand-new walker of its own class, whichever that is. */
  protected offspring(): Walker {
    const ownKind = this.constructor as Kind<Walker>;
    return new ownKind();
  }

  private sendOut(heading: Direction): void {
    const child = this.offspring();
    child.face(heading);
    this.world.add(child, this.x + heading.dx * TILE_SIZE, this.y + heading.dy * TILE_SIZE);
    this.report("split", child);
  }
}

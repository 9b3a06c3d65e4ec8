import { Direction } from "../../core/direction.ts";
import type { Game } from "./game.ts";
import { Sprite } from "./sprite.ts";

const USUAL_TICKS_PER_STEP = 10;

/** A sprite that keeps to the grid: it glides from square to square, and chooses its way on each. */
export abstract class Pawn<Home extends Game = Game> extends Sprite<Home> {
  protected heading: Direction = Direction.RIGHT;
  private ticksToGo = 0;
  private goal = { x: 0, y: 0 };

  /** How long it takes to cross one square. */
  protected get ticksPerStep(): number {
    return USUAL_TICKS_PER_STEP;
  }

  override act(): void {
    if (this.ticksToGo === 0) this.setOff(this.chooseWay());
    if (this.ticksToGo > 0) this.glide();
  }

  /** Puts it on another square at once, even in the middle of a step. */
  jumpTo(x: number, y: number): void {
    this.x = x;
    this.y = y;
    this.ticksToGo = 0;
  }

  /** Called on each square. Gives the way to go next, or undefined to stay. */
  protected abstract chooseWay(): Direction | undefined;

  /** Whether the next square that way is free of walls. */
  protected canGo({ dx, dy }: Direction): boolean {
    return this.world.hasRoomFor(this, Math.round(this.x) + dx, Math.round(this.y) + dy);
  }

  private setOff(way: Direction | undefined): void {
    if (way === undefined || !this.canGo(way)) return;
    this.heading = way;
    if (way.dx !== 0) this.isFlipped = way === Direction.LEFT;
    this.goal = { x: Math.round(this.x) + way.dx, y: Math.round(this.y) + way.dy };
    this.ticksToGo = Math.max(1, Math.round(this.ticksPerStep));
  }

  private glide(): void {
    this.x += (this.goal.x - this.x) / this.ticksToGo;
    this.y += (this.goal.y - this.y) / this.ticksToGo;
    this.ticksToGo--;
    if (this.ticksToGo === 0) this.world.shift(this, this.goal.x, this.goal.y);
  }
}

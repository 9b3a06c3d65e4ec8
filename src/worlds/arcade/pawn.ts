import { moveBody } from "../../core/collision/movement.ts";
import { ROUNDING } from "../../core/collision/outline.ts";
import { Direction } from "../../core/direction.ts";
import type { Game } from "./game.ts";
import { Sprite } from "./sprite.ts";

const USUAL_TICKS_PER_STEP = 10;

/**
 * A sprite that keeps to the grid: it glides from square to square, and chooses its way on each.
 *
 * @example
 * ```ts
 * class Mouse extends Pawn {
 *   protected override chooseWay(): Direction {
 *     return this.canGo(this.heading) ? this.heading : this.heading.turned(1);
 *   }
 * }
 * class Maze extends Game {}
 * const [maze, mouse] = [new Maze(1), new Mouse()];
 * maze.add(new Wall(), 1, 0);
 * maze.add(mouse, 0, 0);
 * maze.play(30);
 * assert(mouse.y > 0);
 * ```
 */
export abstract class Pawn<Home extends Game = Game> extends Sprite<Home> {
  protected heading: Direction = Direction.RIGHT;
  /**
   * What is left of the step that it is taking, and how often it had jumped when that began.
   * @internal
   */
  private engineGlide = { dx: 0, dy: 0, ticks: 0, jumps: 0 };

  /** How long it takes to cross one square. */
  protected get ticksPerStep(): number {
    return USUAL_TICKS_PER_STEP;
  }

  override act(): void {
    // To assign `x` or `y` ends a step.
    if (this.engineGlide.jumps !== this.engineBody.jumps) this.engineGlide.ticks = 0;
    if (this.engineGlide.ticks === 0) this.beginGlide(this.chooseWay());
    if (this.engineGlide.ticks > 0) this.continueGlide();
  }

  /** Puts it on another square at once, even in the middle of a step. */
  jumpTo(x: number, y: number): void {
    this.x = x;
    this.y = y;
    this.engineGlide.ticks = 0;
  }

  /** Called on each square. Returns the way to go next, or undefined to stay. */
  protected abstract chooseWay(): Direction | undefined;

  /** Whether the next square that way is free of walls. */
  protected canGo({ dx, dy }: Direction): boolean {
    return this.world.hasRoomFor(this, Math.round(this.x) + dx, Math.round(this.y) + dy);
  }

  private beginGlide(way: Direction | undefined): void {
    if (way === undefined || !this.canGo(way)) return;
    this.heading = way;
    if (way.dx !== 0) this.isFlipped = way === Direction.LEFT;
    this.engineGlide = {
      dx: Math.round(this.x) + way.dx - this.x,
      dy: Math.round(this.y) + way.dy - this.y,
      ticks: Math.max(1, Math.round(this.ticksPerStep)),
      jumps: this.engineBody.jumps,
    };
  }

  private continueGlide(): void {
    const { dx, dy, ticks, jumps } = this.engineGlide;
    const isFree = moveBody(this.world.engineMap, this.engineBody, dx / ticks, dy / ticks);
    this.engineGlide = {
      dx: dx - dx / ticks,
      dy: dy - dy / ticks,
      ticks: isFree ? ticks - 1 : 0,
      jumps,
    };
    if (!isFree || ticks > 1) return;
    // The parts of a step add up to nearly a whole square, unless a wall has pushed it on the way.
    // Adding 0 turns a rounded -0 into 0.
    const square = { x: Math.round(this.x) + 0, y: Math.round(this.y) + 0 };
    if (this.distanceTo(square) <= ROUNDING) this.jumpTo(square.x, square.y);
  }
}

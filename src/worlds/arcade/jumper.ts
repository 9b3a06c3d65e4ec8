import {
  followSlope,
  groundOf,
  isOnBottomEdge,
  stepOutOfGround,
} from "../../core/collision/footing.ts";
import { InputError } from "../../core/input_error.ts";
import { subject } from "../../core/refusals.ts";
import { Box } from "./box.ts";
import type { Game } from "./game.ts";
import type { Sprite } from "./sprite.ts";

const USUAL_GRAVITY = 0.014;
const TOP_FALL_SPEED = 0.5;

/**
 * A box that falls until it stands on something. An override of `act` calls `super.act()` first.
 *
 * @example
 * ```ts
 * class Frog extends Jumper {
 *   override act(): void {
 *     super.act();
 *     if (this.isStanding && this.keys.isDown("space")) this.jump(2);
 *   }
 * }
 * class Pond extends Game {}
 * const [pond, frog] = [new Pond(1), new Frog()];
 * pond.add(new Platform(4, 1), 5, 6);
 * pond.add(frog, 5, 2);
 * pond.play(60);
 * assert(frog.ground instanceof Platform);
 * ```
 */
export abstract class Jumper<Home extends Game = Game> extends Box<Home> {
  /** In squares a tick. It is negative on the way up. */
  fallSpeed = 0;

  constructor(width: number = 0.8, height: number = 0.8) {
    super(width, height);
    this.engineBody.hasWeight = true;
  }

  /** Whether a solid sprite or the bottom edge of the game is under its feet. */
  get isStanding(): boolean {
    return this.ground !== undefined || isOnBottomEdge(this.engineBody);
  }

  /** The solid sprite under its feet, if there is one. */
  get ground(): Sprite | undefined {
    return groundOf(this.engineBody);
  }

  /** How much faster it falls with each tick. */
  protected get gravity(): number {
    return USUAL_GRAVITY;
  }

  override act(): void {
    stepOutOfGround(this.engineBody);
    this.fallSpeed = Math.min(this.fallSpeed + this.gravity, TOP_FALL_SPEED);
    if (!this.moveBy(0, this.fallSpeed)) this.fallSpeed = 0;
  }

  /** It keeps its feet on a slope that it walks down, so that it can jump from there. */
  override moveBy(dx: number, dy: number): boolean {
    const ground = dy === 0 && this.fallSpeed === 0 ? this.ground : undefined;
    const isFree = super.moveBy(dx, dy);
    if (ground) followSlope(this.engineBody, ground, Math.abs(dx));
    return isFree;
  }

  /** Leaps so many squares high. It works in the air too, so ask `isStanding` first. */
  jump(squares: number): void {
    if (!(squares >= 0 && this.gravity >= 0)) {
      throw new InputError(
        `${subject(this)} cannot jump ${squares} squares with a gravity of ${this.gravity}. ` +
          "Both must be 0 or more.",
      );
    }
    // Gravity already slows it in the first tick, so it starts that much faster.
    this.fallSpeed = -Math.sqrt(2 * this.gravity * squares) - this.gravity;
  }
}

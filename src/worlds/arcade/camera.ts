import { InputError } from "../../core/input_error.ts";
import type { Pointer } from "./pointer.ts";
import type { Spot } from "./sprite.ts";
import type { CameraStatus } from "./status.ts";

/**
 * Decides which part of a `ScrollingGame` is on the screen.
 * @background
 */
export class Camera {
  private left = 0;
  private top = 0;
  private target: Spot | undefined = undefined;
  private shakes = 0;
  private flashes = 0;

  /** It shows `width` by `height` squares of a game. */
  constructor(
    readonly width: number,
    readonly height: number,
    private readonly game: {
      readonly width: number;
      readonly height: number;
      readonly pointer: Pointer;
    },
  ) {
    if (!(width >= 1 && height >= 1)) {
      throw new InputError(`A camera shows at least 1 square each way, not ${width} by ${height}.`);
    }
    game.pointer.x = (width - 1) / 2;
    game.pointer.y = (height - 1) / 2;
  }

  /** The `x` of the square at the left of the screen. */
  get x(): number {
    return this.left;
  }

  /** The `y` of the square at the top of the screen. */
  get y(): number {
    return this.top;
  }

  /** @internal */
  get status(): CameraStatus {
    const { x, y, width, height, shakes, flashes } = this;
    return { x, y, width, height, shakes, flashes };
  }

  /** Keeps a sprite in the middle of the screen, but never shows anything beyond an edge. */
  follow(target: Spot): void {
    this.target = target;
    this.moveToTarget();
  }

  shake(): void {
    this.shakes++;
  }

  flash(): void {
    this.flashes++;
  }

  /** @internal */
  moveToTarget(): void {
    if (this.target === undefined) return;
    const left = startOfView(this.target.x, this.width, this.game.width);
    const top = startOfView(this.target.y, this.height, this.game.height);
    // A mouse that stays still on the screen now points at another place of the level.
    this.game.pointer.x += left - this.left;
    this.game.pointer.y += top - this.top;
    this.left = left;
    this.top = top;
  }
}

function startOfView(middle: number, shown: number, side: number): number {
  return Math.max(0, Math.min(side - shown, middle - (shown - 1) / 2));
}

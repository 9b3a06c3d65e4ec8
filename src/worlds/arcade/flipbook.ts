import { InputError } from "../../core/input_error.ts";

const USUAL_TICKS_PER_PICTURE = 8;

/**
 * Pictures that are shown one after the other, again and again.
 * @background
 */
export class Flipbook {
  constructor(
    private readonly pictures: readonly string[],
    private readonly ticksPerPicture: number = USUAL_TICKS_PER_PICTURE,
  ) {
    if (pictures.length === 0 || !(ticksPerPicture > 0)) {
      throw new InputError(
        "A Flipbook needs at least one picture, and more than 0 ticks for each.",
      );
    }
  }

  /** The name of the picture to show at a tick. Return it from an override of `picture`. */
  pictureAt(tick: number): string {
    return this.pictures.at(Math.floor(tick / this.ticksPerPicture) % this.pictures.length)!;
  }
}

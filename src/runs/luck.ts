import { Random } from "../core/random.ts";

/** What `looks` does comes after the moment on show, and before the next. */
export const BEING_SHOWN = 0.5;

/** A place where no actor stands, so that `Math.random` repeats no actor's stream. */
const LUCK_OF_MATH = -(2 ** 30);

/** `Math.random` for one moment, so that playing it again, or skipping to it, changes nothing. */
export function luckAt(seed: number, moment: number): Random {
  return Random.at(seed, moment / BEING_SHOWN, LUCK_OF_MATH, LUCK_OF_MATH);
}

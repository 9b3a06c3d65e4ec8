/** The largest seed. Seeds are the whole numbers that fit 32 bits. */
export const MAX_SEED = 0xffff_ffff;

// The state walks by an odd step, so it visits every 32-bit value before it repeats.
const STEP = 0x9e37_79b9;
const FIRST_MULTIPLIER = 0x21f0_aaad;
const SECOND_MULTIPLIER = 0x735a_2d97;
const VALUES = MAX_SEED + 1;

/** Spreads every bit of a number over the whole result, so that near numbers land far apart. */
function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), FIRST_MULTIPLIER);
  bits = Math.imul(bits ^ (bits >>> 15), SECOND_MULTIPLIER);
  return bits ^ (bits >>> 15);
}

/**
 * A stream of random numbers. The same seed gives the same numbers on every computer.
 *
 * @example
 * ```ts
 * const roll = new Random(7).between(1, 6);
 * assertEquals(new Random(7).between(1, 6), roll);
 * assertEquals(new Random(7).chance(1), true);
 * ```
 * @background
 */
export class Random {
  private state: number;

  constructor(seed: number) {
    this.state = scramble(seed | 0);
  }

  /** A stream that belongs to one moment and one square of a world. Each `rank` gives another. */
  static at(seed: number, tick: number, x: number, y: number, rank: number = 0): Random {
    const first = scramble(scramble(scramble(seed + STEP) + tick) + x) + y;
    return new Random(rank === 0 ? first : scramble(first) + rank);
  }

  /** A number from 0 up to, but not including, 1. */
  next(): number {
    this.state = (this.state + STEP) | 0;
    return (scramble(this.state) >>> 0) / VALUES;
  }

  /** True with the given probability: 0 is never and 1 is always. */
  chance(probability: number): boolean {
    return this.next() < probability;
  }

  /** A whole number from `low` to `high`, both included. */
  between(low: number, high: number): number {
    return low + Math.floor(this.next() * (high - low + 1));
  }

  /** One of the choices, each as likely as any other. */
  pick<T>(choices: readonly T[]): T {
    if (choices.length === 0) throw new RangeError("Expected something to pick from, got nothing.");
    return choices[this.between(0, choices.length - 1)];
  }

  /** Puts the items in a random order, in place. */
  shuffle<T>(items: T[]): void {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.between(0, last);
      [items[last], items[other]] = [items[other], items[last]];
    }
  }
}

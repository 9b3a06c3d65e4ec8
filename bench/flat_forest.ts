import type { Forest } from "../src/worlds/forest/mod.ts";
import { CLASSIC_RULES } from "../src/worlds/forest/rules.ts";

// The forest's rules with no object for any creature: numbers in typed arrays, and a switch.

const LETTERS = ".RYGB";
const GONE = 0, RED = 1, YELLOW = 2, GREEN = 3, BLUE = 4;
const DX = Int8Array.of(0, 1, 0, -1), DY = Int8Array.of(-1, 0, 1, 0);
const YELLOW_WAYS = Int8Array.of(1, 2, 0);
const FREE = -1;
/** A Red's count once it is ready. */
const READY = -1;
const { keepHeadingChance, calmGoesToBreed, safeGoes, deathChance } = CLASSIC_RULES;

// The arithmetic of `Random`, so that every creature has the same luck as its twin.
const STEP = 0x9e37_79b9;
function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0_aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a_2d97);
  return bits ^ (bits >>> 15);
}

export class FlatForest {
  private readonly seed: number;
  private readonly side: number;
  private readonly squares: Int32Array;
  private readonly kinds: Uint8Array;
  private readonly headings: Uint8Array;
  private readonly xs: Int16Array;
  private readonly ys: Int16Array;
  /** A Red's calm goes, or a Green's age. */
  private readonly counts: Int32Array;
  private readonly luck: Int32Array;
  private end = 0;
  private ticks = 0;

  /** Copies the start of a square forest. */
  constructor(start: Forest) {
    this.seed = start.seed;
    this.side = start.width;
    this.squares = new Int32Array(this.side ** 2).fill(FREE);
    // In one turn, each creature adds at most one more.
    const room = 2 * this.squares.length;
    this.kinds = new Uint8Array(room);
    this.headings = new Uint8Array(room);
    this.xs = new Int16Array(room);
    this.ys = new Int16Array(room);
    this.counts = new Int32Array(room);
    this.luck = new Int32Array(room);
    for (const { x, y } of start.population) {
      this.add(LETTERS.indexOf(start.creatureAt(x, y)!.letter), x, y);
    }
  }

  get letters(): string {
    return Array.from(this.squares, (at) => LETTERS[at === FREE ? GONE : this.kinds[at]]).join("");
  }

  tick(): void {
    this.ticks++;
    for (let at = 0, end = this.end; at < end; at++) {
      const kind = this.kinds[at];
      if (kind === RED) this.red(at);
      else if (kind === YELLOW) this.yellow(at);
      else if (kind === GREEN) this.green(at);
      else if (kind === BLUE) this.blue(at);
    }
    this.sweep();
  }

  private red(at: number): void {
    const x = this.xs[at], y = this.ys[at];
    const hasBumped = this.wander(at) !== FREE;
    if (this.counts[at] !== READY) {
      this.counts[at] = hasBumped ? 0 : this.counts[at] + 1;
      if (this.counts[at] >= calmGoesToBreed) this.counts[at] = READY;
    } else if (this.squares[y * this.side + x] === FREE) {
      this.add(RED, x, y);
      this.counts[at] = 0;
    }
  }

  private yellow(at: number): void {
    const { side } = this;
    for (let choice = 0; choice < YELLOW_WAYS.length; choice++) {
      let x = this.xs[at] + DX[YELLOW_WAYS[choice]], y = this.ys[at] + DY[YELLOW_WAYS[choice]];
      if (x === side) x = 0;
      y = y === side ? 0 : y < 0 ? side - 1 : y;
      if (this.squares[y * side + x] === FREE) return this.move(at, x, y);
    }
    this.replace(at, GREEN);
  }

  private green(at: number): void {
    if (++this.counts[at] <= safeGoes || this.next(at) >= deathChance) return;
    this.kinds[at] = GONE;
    this.squares[this.ys[at] * this.side + this.xs[at]] = FREE;
  }

  private blue(at: number): void {
    const other = this.wander(at);
    if (other !== FREE) this.replace(other, this.kinds[other] % BLUE + 1);
  }

  /** Gives whoever was bumped into, or `FREE`. */
  private wander(at: number): number {
    const { side } = this;
    if (this.next(at) >= keepHeadingChance) this.veer(at);
    const x = this.xs[at] + DX[this.headings[at]], y = this.ys[at] + DY[this.headings[at]];
    const isInside = x >= 0 && x < side && y >= 0 && y < side;
    const other = isInside ? this.squares[y * side + x] : FREE;
    if (isInside && other === FREE) this.move(at, x, y);
    else this.veer(at);
    return other;
  }

  private veer(at: number): void {
    this.headings[at] = (this.headings[at] + 1 + Math.floor(this.next(at) * 3)) & 3;
  }

  private move(at: number, x: number, y: number): void {
    this.squares[this.ys[at] * this.side + this.xs[at]] = FREE;
    this.place(at, x, y);
  }

  private place(at: number, x: number, y: number): void {
    this.squares[y * this.side + x] = at;
    this.xs[at] = x;
    this.ys[at] = y;
  }

  private replace(at: number, kind: number): void {
    this.kinds[at] = GONE;
    this.add(kind, this.xs[at], this.ys[at]);
  }

  private add(kind: number, x: number, y: number): void {
    const at = this.end++;
    this.kinds[at] = kind;
    this.counts[at] = 0;
    this.place(at, x, y);
    this.luck[at] = scramble(scramble(scramble(scramble(this.seed + STEP) + this.ticks) + x) + y);
    this.headings[at] = Math.floor(this.next(at) * 4);
  }

  private next(at: number): number {
    this.luck[at] += STEP;
    return (scramble(this.luck[at]) >>> 0) / 2 ** 32;
  }

  private sweep(): void {
    let kept = 0;
    for (let at = 0; at < this.end; at++) {
      if (this.kinds[at] === GONE) continue;
      this.kinds[kept] = this.kinds[at];
      this.headings[kept] = this.headings[at];
      this.counts[kept] = this.counts[at];
      this.luck[kept] = this.luck[at];
      this.place(kept++, this.xs[at], this.ys[at]);
    }
    this.end = kept;
  }
}

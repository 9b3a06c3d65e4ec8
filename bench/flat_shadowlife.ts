import type { Row } from "../src/worlds/shadowlife/mod.ts";

// ShadowLife's rules with no class for any actor: numbers in typed arrays, and a switch.

const KINDS = ["Fence", "Pool", "SignUp", "SignRight", "SignDown", "SignLeft", "Pad", "Tree"]
  .concat("GoldenTree", "Hoard", "Stockpile");
const FENCE = 0, POOL = 1, SIGN_UP = 2, PAD = 6, TREE = 7, GOLDEN = 8, HOARD = 9, STOCKPILE = 10;
const GATHERER_STEP = [0, 1, 2, 2, 2, 2, 3, 4, 4, 5, 5];
const THIEF_STEP = [0, 1, 2, 2, 2, 2, 3, 4, 4, 5, 6];
const UP = 0, LEFT = 3;
const DX = Int32Array.of(0, 64, 0, -64), DY = Int32Array.of(-64, 0, 64, 0);
const ACTIVE = 1, CARRYING = 2, CONSUMING = 4, GONE = 8;
/** A walker is four numbers: x, y, heading and flags. */
const FIELDS = 4;

/** Open addressing. A slot is three numbers: x, y, and a value that is 0 while it is empty. */
class HashTable {
  readonly slots: Int32Array;
  private readonly shift: number;
  private readonly mask: number;

  constructor(readonly capacity: number) {
    this.shift = Math.clz32(4 * capacity + 1);
    this.mask = 2 ** (32 - this.shift) - 1;
    this.slots = new Int32Array(3 * (this.mask + 1));
  }

  get(x: number, y: number): number {
    return this.slots[this.find(x, y) + 2];
  }

  set(x: number, y: number, value: number): void {
    const at = this.find(x, y);
    this.slots[at] = x;
    this.slots[at + 1] = y;
    this.slots[at + 2] = value;
  }

  private find(x: number, y: number): number {
    const { slots } = this;
    let slot = Math.imul(Math.imul(x, 0x9e37_79b1) ^ y, 0x85eb_ca6b) >>> this.shift;
    while (slots[3 * slot + 2] !== 0 && (slots[3 * slot] !== x || slots[3 * slot + 1] !== y)) {
      slot = (slot + 1) & this.mask;
    }
    return 3 * slot;
  }
}

class Crowd {
  fields = new Int32Array(FIELDS);
  end = 0;
  hasGaps = false;

  push(x: number, y: number, heading: number): void {
    if (this.end === this.fields.length) {
      const roomier = new Int32Array(2 * this.end);
      roomier.set(this.fields);
      this.fields = roomier;
    }
    this.fields.set([x, y, heading, ACTIVE], this.end);
    this.end += FIELDS;
  }

  sweep(): void {
    if (!this.hasGaps) return;
    let kept = 0;
    for (let at = 0; at < this.end; at += FIELDS) {
      if (this.fields[at + 3] === GONE) continue;
      this.fields.copyWithin(kept, at, at + FIELDS);
      kept += FIELDS;
    }
    this.end = kept;
    this.hasGaps = false;
  }
}

export class FlatShadowLife {
  private readonly gatherers = new Crowd();
  private readonly thieves = new Crowd();
  private readonly kinds: Uint8Array;
  private readonly fruit: Int32Array;
  /** Gives where a tile's run of fixtures starts in the two orders. A run ends with -1. */
  private readonly tiles: HashTable;
  private readonly gathererOrder: Int32Array;
  private readonly thiefOrder: Int32Array;
  private gathererPlaces = new HashTable(0);

  constructor(rows: readonly Row[]) {
    for (const { kind, x, y } of rows) {
      if (kind === "Gatherer") this.gatherers.push(x, y, LEFT);
      if (kind === "Thief") this.thieves.push(x, y, UP);
    }
    const fixtures = rows.filter(({ kind }) => KINDS.includes(kind));
    const kinds = this.kinds = Uint8Array.from(fixtures, ({ kind }) => KINDS.indexOf(kind));
    this.fruit = Int32Array.from(kinds, (kind) => kind === TREE || kind === GOLDEN ? 3 : 0);
    const stacks = Map.groupBy(fixtures.keys(), (at) => `${fixtures[at].x},${fixtures[at].y}`);
    this.tiles = new HashTable(stacks.size);
    const gathererOrder = [-1], thiefOrder = [-1];
    for (const stack of stacks.values()) {
      const inOrder = (steps: number[]): number[] =>
        stack.toSorted((a, b) => steps[kinds[a]] - steps[kinds[b]]);
      this.tiles.set(fixtures[stack[0]].x, fixtures[stack[0]].y, gathererOrder.length);
      gathererOrder.push(...inOrder(GATHERER_STEP), -1);
      thiefOrder.push(...inOrder(THIEF_STEP), -1);
    }
    this.gathererOrder = Int32Array.from(gathererOrder);
    this.thiefOrder = Int32Array.from(thiefOrder);
  }

  /** The fruit in each pile, then the x and y of each walker. */
  get state(): number[] {
    const places = ({ fields, end }: Crowd): Int32Array =>
      fields.slice(0, end).filter((_, at) => at % FIELDS < 2);
    const piles = this.fruit.filter((_, at) => this.kinds[at] >= HOARD);
    return [...piles, ...places(this.gatherers), ...places(this.thieves)];
  }

  tick(): void {
    this.walk(this.gatherers, this.gathererOrder, false);
    const { fields, end } = this.gatherers;
    if (end / FIELDS > this.gathererPlaces.capacity) {
      this.gathererPlaces = new HashTable(end / FIELDS);
    } else this.gathererPlaces.slots.fill(0);
    for (let at = 0; at < end; at += FIELDS) this.gathererPlaces.set(fields[at], fields[at + 1], 1);
    this.walk(this.thieves, this.thiefOrder, true);
  }

  private walk(crowd: Crowd, order: Int32Array, areThieves: boolean): void {
    const { kinds, fruit, tiles } = this;
    for (let at = 0, end = crowd.end; at < end; at += FIELDS) {
      let x = crowd.fields[at], y = crowd.fields[at + 1];
      let heading = crowd.fields[at + 2], flags = crowd.fields[at + 3];
      let run = flags & ACTIVE ? tiles.get(x + DX[heading], y + DY[heading]) : 0;
      if (flags & ACTIVE && (run === 0 || kinds[order[run]] !== FENCE)) {
        x += DX[heading];
        y += DY[heading];
      } else {
        flags &= ~ACTIVE;
        run = tiles.get(x, y);
      }
      for (let fixture = order[run]; fixture >= 0 && flags !== GONE; fixture = order[++run]) {
        const kind = kinds[fixture];
        const canTake = !(flags & CARRYING) && fruit[fixture] > 0;
        if (kind === FENCE) continue;
        if (kind === POOL) {
          for (const way of [(heading + 3) & 3, (heading + 1) & 3]) {
            crowd.push(x + DX[way], y + DY[way], way);
          }
          flags = GONE;
          crowd.hasGaps = true;
        } else if (kind < PAD) heading = kind - SIGN_UP;
        else if (kind === PAD) flags |= areThieves ? CONSUMING : 0;
        else if (kind <= GOLDEN) {
          if (!canTake) continue;
          if (kind === TREE) fruit[fixture]--;
          flags |= CARRYING;
          if (!areThieves) heading += 2;
        } else if (!areThieves) {
          if (flags & CARRYING) fruit[fixture]++;
          flags &= ~CARRYING;
          heading += 2;
        } else if (kind === STOCKPILE || flags & CONSUMING) {
          if (canTake) fruit[fixture]--, flags |= CARRYING;
          if (canTake || kind === HOARD) flags &= ~CONSUMING;
          if ((kind === STOCKPILE) === ((flags & CARRYING) !== 0)) heading++;
        } else if (flags & CARRYING) {
          fruit[fixture]++;
          flags &= ~CARRYING;
          heading++;
        }
      }
      if (areThieves && this.gathererPlaces.get(x, y) !== 0) heading += 3;
      crowd.fields[at] = x;
      crowd.fields[at + 1] = y;
      crowd.fields[at + 2] = heading & 3;
      crowd.fields[at + 3] = flags;
    }
    crowd.sweep();
  }
}

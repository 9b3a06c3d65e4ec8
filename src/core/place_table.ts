const FIRST_CAPACITY = 16;
/** Slots for each place held. So many are empty that most searches end at the first. */
const SLOTS_PER_PLACE = 4;
// Large odd numbers, which spread neighbouring places all over the table.
const X_MULTIPLIER = 0x9e37_79b1 | 0;
const Y_MULTIPLIER = 0x85eb_ca6b | 0;

/** What `find` gives for a place that was never added. */
export const NOWHERE = 0;

/**
 * Numbers places 1, 2, 3… in a world with no edge. A `Map` would need a string such as "64,128"
 * for every look-up, and making those takes longer than all the rest of an actor's go.
 * @internal
 */
export class PlaceTable {
  private slots = new Int32Array(FIRST_CAPACITY * SLOTS_PER_PLACE);
  /** The x and y of place 1, then those of place 2, and so on, after an unused pair. */
  private places = new Float64Array(2 * (FIRST_CAPACITY + 1));
  private shift = Math.clz32(FIRST_CAPACITY * SLOTS_PER_PLACE - 1);
  private count = 0;

  get size(): number {
    return this.count;
  }

  /** The number of a place, or `NOWHERE`. */
  find(x: number, y: number): number {
    return this.slots[this.slotFor(x, y)];
  }

  /** The number of a place, which gets the next one if it has none. */
  add(x: number, y: number): number {
    if (this.count * SLOTS_PER_PLACE === this.slots.length) this.grow();
    const slot = this.slotFor(x, y);
    if (this.slots[slot] === NOWHERE) {
      const place = this.slots[slot] = ++this.count;
      this.places[2 * place] = x;
      this.places[2 * place + 1] = y;
    }
    return this.slots[slot];
  }

  clear(): void {
    if (this.count > 0) this.slots.fill(NOWHERE);
    this.count = 0;
  }

  /** The slot that holds a place, or the empty one where it would go. */
  private slotFor(x: number, y: number): number {
    const { slots, places } = this;
    let slot = Math.imul(Math.imul(x, X_MULTIPLIER) ^ y, Y_MULTIPLIER) >>> this.shift;
    for (let place = slots[slot]; place !== NOWHERE; place = slots[slot]) {
      if (places[2 * place] === x && places[2 * place + 1] === y) break;
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  private grow(): void {
    const { places, count } = this;
    this.slots = new Int32Array(2 * this.slots.length);
    this.places = new Float64Array(2 * (2 * count + 1));
    this.shift = Math.clz32(this.slots.length - 1);
    this.count = 0;
    for (let place = 1; place <= count; place++) this.add(places[2 * place], places[2 * place + 1]);
  }
}

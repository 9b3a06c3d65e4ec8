const FIRST_SLOTS = 16;
/** At least this many slots for each place, so that most searches end at their first slot. */
const SLOTS_PER_PLACE = 2;
// Large odd numbers, which spread neighbouring places all over the table.
const X_MULTIPLIER = 0x9e37_79b1 | 0;
const Y_MULTIPLIER = 0x85eb_ca6b | 0;
/** Places between squares are told apart down to this fraction of a square. */
const PARTS_OF_A_SQUARE = 1_021;

/**
 * A hash table whose keys are places. A `Map` would need a string such as "64,128" for every
 * look-up, and making that string takes longer than all the rest of an actor's turn.
 * @internal
 */
export class PlaceTable<Value> {
  /** A slot is empty while its value is undefined. */
  private values: (Value | undefined)[] = new Array(FIRST_SLOTS).fill(undefined);
  /** The x and y of slot 0, then those of slot 1, and so on. */
  private places = new Float64Array(2 * FIRST_SLOTS);
  private count = 0;

  get(x: number, y: number): Value | undefined {
    return this.values[this.slotFor(x, y)];
  }

  set(x: number, y: number, value: Value): void {
    if (this.count * SLOTS_PER_PLACE >= this.values.length) this.grow();
    const slot = this.slotFor(x, y);
    if (this.values[slot] === undefined) this.count++;
    this.fill(slot, x, y, value);
  }

  delete(x: number, y: number): void {
    const { values, places } = this;
    const lastSlot = values.length - 1;
    let gap = this.slotFor(x, y);
    if (values[gap] === undefined) return;
    this.count--;
    // A search stops at an empty slot, so the entries that were pushed past this one move back.
    for (
      let slot = (gap + 1) & lastSlot;
      values[slot] !== undefined;
      slot = (slot + 1) & lastSlot
    ) {
      const first = this.firstSlotFor(places[2 * slot], places[2 * slot + 1]);
      if (((slot - first) & lastSlot) < ((slot - gap) & lastSlot)) continue;
      this.fill(gap, places[2 * slot], places[2 * slot + 1], values[slot]!);
      gap = slot;
    }
    values[gap] = undefined;
  }

  /** Keeps room for about as many places as it had, because it is usually filled again. */
  clear(): void {
    const hasSpareRoom = this.values.length > FIRST_SLOTS * Math.max(1, this.count);
    if (hasSpareRoom) this.makeSlots(FIRST_SLOTS);
    else this.values.fill(undefined);
    this.count = 0;
  }

  /** The slot that holds a place, or the empty one where it would go. */
  private slotFor(x: number, y: number): number {
    const { values, places } = this;
    let slot = this.firstSlotFor(x, y);
    while (values[slot] !== undefined && (places[2 * slot] !== x || places[2 * slot + 1] !== y)) {
      slot = (slot + 1) & (values.length - 1);
    }
    return slot;
  }

  private firstSlotFor(x: number, y: number): number {
    const across = Math.imul(x * PARTS_OF_A_SQUARE, X_MULTIPLIER);
    const hash = Math.imul(across ^ (y * PARTS_OF_A_SQUARE), Y_MULTIPLIER);
    return hash >>> Math.clz32(this.values.length - 1);
  }

  private fill(slot: number, x: number, y: number, value: Value): void {
    this.values[slot] = value;
    this.places[2 * slot] = x;
    this.places[2 * slot + 1] = y;
  }

  private grow(): void {
    const { values, places } = this;
    this.makeSlots(2 * values.length);
    values.forEach((value, slot) => {
      if (value !== undefined) this.set(places[2 * slot], places[2 * slot + 1], value);
    });
  }

  private makeSlots(slots: number): void {
    this.values = new Array(slots).fill(undefined);
    this.places = new Float64Array(2 * slots);
    this.count = 0;
  }
}

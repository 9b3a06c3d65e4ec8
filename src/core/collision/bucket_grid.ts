import { type Area, reachesInto } from "./area.ts";
import type { Body, Embodied } from "./body.ts";

/** Ends the chain of a bucket. */
const NO_SLOT = -1;

/**
 * Sorts bodies into square buckets by their middles. A body beyond an edge goes in the bucket at
 * that edge.
 *
 * Each body has a numbered slot, and the slots of a bucket form a chain. A search then reads only
 * a few lists of numbers, which is much quicker than to visit every body that is near.
 * @internal
 */
export class BucketGrid<Owner extends Embodied> {
  /** The largest reach of any body that it has held. A search must look this much further. */
  private largestReach = 0;
  private readonly columns: number;
  private readonly rows: number;
  /** The start of each bucket's chain. */
  private readonly firstSlots: Int32Array;
  /** These six have an item for each slot. */
  private readonly bodies: (Body<Owner> | undefined)[] = [];
  private readonly xs: number[] = [];
  private readonly ys: number[] = [];
  private readonly reaches: number[] = [];
  private readonly buckets: number[] = [];
  private readonly nextSlots: number[] = [];
  /** The slots of bodies that have left. */
  private readonly freeSlots: number[] = [];
  /** Every search fills this list, so that it need not grow a new one. It has room for all slots. */
  private foundSlots: Int32Array = new Int32Array();

  constructor(width: number, height: number, readonly side: number) {
    this.columns = Math.ceil(width / side);
    this.rows = Math.ceil(height / side);
    this.firstSlots = new Int32Array(this.columns * this.rows).fill(NO_SLOT);
  }

  add(body: Body<Owner>): void {
    body.grid = this;
    body.slot = this.freeSlots.pop() ?? this.bodies.length;
    this.bodies[body.slot] = body;
    const slots = this.bodies.length;
    if (slots > this.foundSlots.length) this.foundSlots = new Int32Array(2 * slots);
    this.link(body.slot, this.bucketAt(body));
    this.update(body);
  }

  /** Called when a body of this grid has moved or changed size. */
  update(body: Body<Owner>): void {
    const { slot } = body;
    this.xs[slot] = body.x;
    this.ys[slot] = body.y;
    this.reaches[slot] = body.reach;
    if (body.reach > this.largestReach) this.largestReach = body.reach;
    const bucket = this.bucketAt(body);
    if (bucket === this.buckets[slot]) return;
    this.unlink(slot);
    this.link(slot, bucket);
  }

  /** Sets how far from its middle a search can find a body. This is at most the body's `reach`. */
  setReach(body: Body<Owner>, reach: number): void {
    this.reaches[body.slot] = reach;
  }

  remove(body: Body<Owner>): void {
    this.unlink(body.slot);
    this.bodies[body.slot] = undefined;
    this.freeSlots.push(body.slot);
    body.grid = undefined;
  }

  /** The bodies that may reach into an area, or only those whose middles are in it. */
  search(area: Area, onlyMiddles: boolean): Body<Owner>[] {
    const { firstSlots, nextSlots, xs, ys, reaches, foundSlots, columns, rows, side } = this;
    const margin = area.margin + (onlyMiddles ? 0 : this.largestReach);
    const firstColumn = indexOf((area.left - margin) / side, columns);
    const lastColumn = indexOf((area.right + margin) / side, columns);
    const firstRow = indexOf((area.top - margin) / side, rows);
    let count = 0;
    // A chain has its newest body first. So all is read backwards, and turned round at the end.
    for (let row = indexOf((area.bottom + margin) / side, rows); row >= firstRow; row--) {
      for (let column = lastColumn; column >= firstColumn; column--) {
        let slot = firstSlots[row * columns + column];
        for (; slot !== NO_SLOT; slot = nextSlots[slot]) {
          // A slot that misses is overwritten by the next. That is quicker than an `if`.
          foundSlots[count] = slot;
          count += Number(reachesInto(area, xs[slot], ys[slot], onlyMiddles ? 0 : reaches[slot]));
        }
      }
    }
    const found = new Array<Body<Owner>>(count);
    for (let index = 0; index < count; index++) {
      found[count - 1 - index] = this.bodies[foundSlots[index]]!;
    }
    return found;
  }

  private bucketAt({ x, y }: Body<Owner>): number {
    const { columns, rows, side } = this;
    return indexOf(y / side, rows) * columns + indexOf(x / side, columns);
  }

  private link(slot: number, bucket: number): void {
    this.buckets[slot] = bucket;
    this.nextSlots[slot] = this.firstSlots[bucket];
    this.firstSlots[bucket] = slot;
  }

  private unlink(slot: number): void {
    const { firstSlots, nextSlots } = this;
    const bucket = this.buckets[slot];
    if (firstSlots[bucket] === slot) return void (firstSlots[bucket] = nextSlots[slot]);
    let earlier = firstSlots[bucket];
    while (nextSlots[earlier] !== slot) earlier = nextSlots[earlier];
    nextSlots[earlier] = nextSlots[slot];
  }
}

/** `| 0` drops the fraction. It gives an integer, which makes a quicker loop than `Math.floor`. */
function indexOf(position: number, count: number): number {
  if (position >= count) return count - 1;
  return position > 0 ? position | 0 : 0;
}

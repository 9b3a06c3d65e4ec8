import { type Area, reachesInto } from "./area.ts";
import type { Body, Embodied } from "./body.ts";

/**
 * Sorts bodies into square buckets by their middles. A body beyond an edge goes in the bucket at
 * that edge.
 * @internal
 */
export class BucketGrid<Owner extends Embodied> {
  /** The largest reach of any body that it has held. A search must look this much further. */
  private largestReach = 0;
  private readonly columns: number;
  private readonly rows: number;
  private readonly buckets: (Body<Owner>[] | undefined)[];
  /** Every search fills this list, so that it need not grow a new one. */
  private readonly found: Body<Owner>[] = [];

  constructor(width: number, height: number, readonly side: number) {
    this.columns = Math.ceil(width / side);
    this.rows = Math.ceil(height / side);
    this.buckets = new Array(this.columns * this.rows).fill(undefined);
  }

  bucketFor({ x, y, reach }: Body<Owner>): Body<Owner>[] {
    const { columns, rows, side } = this;
    if (reach > this.largestReach) this.largestReach = reach;
    return this.buckets[indexOf(y / side, rows) * columns + indexOf(x / side, columns)] ??= [];
  }

  /** The bodies that may reach into an area, or only those whose middles are in it. */
  search(area: Area, onlyMiddles: boolean): Body<Owner>[] {
    const { buckets, columns, rows, side, found } = this;
    const margin = area.margin + (onlyMiddles ? 0 : this.largestReach);
    const firstColumn = indexOf((area.left - margin) / side, columns);
    const lastColumn = indexOf((area.right + margin) / side, columns);
    const lastRow = indexOf((area.bottom + margin) / side, rows);
    let count = 0;
    for (let row = indexOf((area.top - margin) / side, rows); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const bucket = buckets[row * columns + column];
        if (bucket === undefined) continue;
        for (let index = 0; index < bucket.length; index++) {
          // A body that misses is overwritten by the next. That is quicker than an `if`.
          const body = found[count] = bucket[index];
          count += Number(reachesInto(area, body.x, body.y, onlyMiddles ? 0 : body.reach));
        }
      }
    }
    return found.slice(0, count);
  }
}

function indexOf(position: number, count: number): number {
  return position > 0 ? Math.min(count - 1, Math.floor(position)) : 0;
}

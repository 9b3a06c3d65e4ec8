import type { Body, Embodied } from "./body.ts";
import { BucketGrid } from "./bucket_grid.ts";

/** The side of a bucket in each grid. One large body then does not slow every search for small ones. */
const BUCKET_SIDES = [2, 8, 32, 128];

/**
 * Finds the bodies near a place without asking every body.
 * @internal
 */
export class BodyMap<Owner extends Embodied = Embodied> {
  /** The bodies that are fixed to the screen. No search finds them. */
  readonly onScreen: Body<Owner>[] = [];
  /** How many bodies have ever entered it. */
  arrivals = 0;
  private readonly grids: readonly BucketGrid<Owner>[];
  private changed: Body<Owner>[] = [];

  constructor(readonly width: number, readonly height: number) {
    this.grids = BUCKET_SIDES.map((side) => new BucketGrid(width, height, side));
  }

  /** Called when a body has arrived, moved or changed shape. */
  file(body: Body<Owner>): void {
    const bucket = body.isFixed ? this.onScreen : this.gridFor(body).bucketFor(body);
    if (bucket !== body.bucket) {
      this.remove(body);
      bucket.push(body);
      body.bucket = bucket;
    }
    if (!body.isChanged) this.changed.push(body);
    body.isChanged = true;
  }

  remove(body: Body<Owner>): void {
    if (body.bucket === undefined) return;
    body.bucket.splice(body.bucket.indexOf(body), 1);
    body.bucket = undefined;
  }

  /** Returns the bodies that have changed since the last call. */
  takeChanged(): Body<Owner>[] {
    const { changed } = this;
    this.changed = [];
    return changed;
  }

  /** The bodies that may reach into a rectangle. */
  within(left: number, top: number, right: number, bottom: number): Body<Owner>[] {
    const found: Body<Owner>[] = [];
    for (const grid of this.grids) {
      if (grid.largestReach > 0) grid.collect(left, top, right, bottom, found);
    }
    return found;
  }

  /** The bodies that may come within `reach` of a place. */
  around(x: number, y: number, reach: number): Body<Owner>[] {
    return this.within(x - reach, y - reach, x + reach, y + reach);
  }

  private gridFor({ reach }: Body<Owner>): BucketGrid<Owner> {
    let index = 0;
    while (index < BUCKET_SIDES.length - 1 && reach > BUCKET_SIDES[index] / 2) index++;
    return this.grids[index];
  }
}

import type { Area } from "./area.ts";
import type { Body, Embodied } from "./body.ts";
import { BucketGrid } from "./bucket_grid.ts";
import type { Edges } from "./edges.ts";

/** The side of a bucket in each grid. One large body then does not slow every search for small ones. */
const BUCKET_SIDES = [2, 8, 32, 128];

/** What a map needs to know about its game. */
export type Field = { readonly width: number; readonly height: number; readonly edges: Edges };

/**
 * Finds the bodies near a place without asking every body.
 * @internal
 */
export class BodyMap<Owner extends Embodied = Embodied> {
  /** The bodies that are fixed to the screen. No search finds them. */
  readonly onScreen: Set<Body<Owner>> = new Set();
  /** How many bodies have ever entered it. */
  arrivals = 0;
  /** The largest reach of any body that it has held. */
  largestReach = 0;
  /** A grid is made when a body first needs it, so that no search looks through an unused one. */
  private readonly grids: BucketGrid<Owner>[] = [];
  private changed: Body<Owner>[] = [];

  constructor(readonly field: Field) {}

  /** Puts a body in the grid for its size, or in `onScreen` if it is fixed to the screen. */
  file(body: Body<Owner>): void {
    const grid = body.isFixed ? undefined : this.gridFor(body);
    if (grid !== body.grid) this.remove(body);
    if (grid === undefined) this.onScreen.add(body);
    else if (grid === body.grid) grid.update(body);
    else grid.add(body);
    if (body.reach > this.largestReach) this.largestReach = body.reach;
  }

  /** Notes that a body's meetings must be looked for at the end of the tick. */
  markChanged(body: Body<Owner>): void {
    if (!body.isChanged) this.changed.push(body);
    body.isChanged = true;
  }

  remove(body: Body<Owner>): void {
    this.onScreen.delete(body);
    body.grid?.remove(body);
  }

  /** Returns the bodies that have changed since the last call. */
  takeChanged(): Body<Owner>[] {
    const { changed } = this;
    this.changed = [];
    return changed;
  }

  /** The bodies that may reach into an area. */
  within(area: Area): Body<Owner>[] {
    return this.search(area, false);
  }

  /** The bodies whose middles are in an area. */
  centredIn(area: Area): Body<Owner>[] {
    return this.search(area, true);
  }

  private search(area: Area, onlyMiddles: boolean): Body<Owner>[] {
    let found: Body<Owner>[] | undefined;
    for (const grid of this.grids) {
      const more = grid.search(area, onlyMiddles);
      found = found?.concat(more) ?? more;
    }
    return found ?? [];
  }

  private gridFor({ reach }: Body<Owner>): BucketGrid<Owner> {
    let index = 0;
    while (index < BUCKET_SIDES.length - 1 && reach > BUCKET_SIDES[index] / 2) index++;
    const side = BUCKET_SIDES[index];
    for (const grid of this.grids) if (grid.side === side) return grid;
    const grid = new BucketGrid<Owner>(this.field.width, this.field.height, side);
    this.grids.push(grid);
    return grid;
  }
}

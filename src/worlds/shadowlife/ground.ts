import type { Fixture } from "./fixture.ts";
import { PlaceSet } from "./place_set.ts";
import { PlaceTable } from "./place_table.ts";
import { OFF_THE_PLOT, type Plot } from "./plot.ts";
import { Stack } from "./stack.ts";
import type { Host } from "./tile.ts";

/** Where the fixtures stand. It takes no more memory however far a walker goes. */
export class Ground {
  /** The plot's tiles, then one that stands for all bare ground off it, then the other places. */
  private readonly hosts: (Fixture | Stack | undefined)[];
  private readonly offThePlot = new PlaceTable();
  private readonly blockers = new Set<Fixture>();
  private readonly blocked: PlaceSet;

  constructor(private readonly plot: Plot) {
    this.hosts = new Array(plot.size + 1).fill(undefined);
    this.blocked = new PlaceSet(plot);
  }

  hostAt(x: number, y: number): Host | undefined {
    return this.hosts[this.indexOf(x, y)];
  }

  isBlocked(x: number, y: number): boolean {
    return this.blocked.has(x, y);
  }

  add(fixture: Fixture): void {
    const { x, y } = fixture;
    if (this.plot.indexOf(x, y) === OFF_THE_PLOT) this.offThePlot.add(x, y);
    const index = this.indexOf(x, y);
    if (this.hosts[index] === undefined) this.hosts[index] = fixture;
    else this.stackAt(index).add(fixture);
    if (!fixture.blocksTheWay) return;
    this.blockers.add(fixture);
    this.blocked.add(x, y);
  }

  remove(fixture: Fixture): void {
    this.stackAt(this.indexOf(fixture.x, fixture.y)).remove(fixture);
    if (!this.blockers.delete(fixture)) return;
    this.blocked.clear();
    for (const { x, y } of this.blockers) this.blocked.add(x, y);
  }

  /** A lone fixture is its own host, which saves a walker a detour, until it needs a stack. */
  private stackAt(index: number): Stack {
    const host = this.hosts[index];
    if (host instanceof Stack) return host;
    const stack = this.hosts[index] = new Stack();
    if (host !== undefined) stack.add(host);
    return stack;
  }

  private indexOf(x: number, y: number): number {
    const index = this.plot.indexOf(x, y);
    return index === OFF_THE_PLOT ? this.plot.size + this.offThePlot.find(x, y) : index;
  }
}

import type { Fixture } from "./fixture.ts";
import { PlaceTable } from "./place_table.ts";
import { type Plot } from "./plot.ts";
import { Stack } from "./stack.ts";
import type { Host } from "./tile.ts";

// What a walker needs to know about a tile before it looks any closer.
const BARE = 0;
const OPEN = 1;
const BLOCKED = 2;

/**
 * Where the fixtures stand. It takes no more memory however far a walker goes.
 * @internal
 */
export class Ground {
  /** The plot's tiles, then one that stands for all bare ground off it, then the other places. */
  private readonly hosts: (Fixture | Stack | undefined)[];
  /** One byte for each of those. Most steps read only this, which is small enough to stay cached. */
  private states: Uint8Array;
  private readonly offThePlot = new PlaceTable();
  // One go asks about the same tile three times, so the last answer is kept.
  private lastX = 0;
  private lastY = 0;
  private lastIndex: number;

  constructor(private readonly plot: Plot) {
    this.hosts = new Array(plot.size + 1).fill(undefined);
    this.states = new Uint8Array(this.hosts.length);
    this.lastIndex = this.indexOf(0, 0);
  }

  /** The plot's own number for a tile of the plot, and a higher one for any other place. */
  numberOf(x: number, y: number): number {
    return x === this.lastX && y === this.lastY ? this.lastIndex : this.indexOf(x, y);
  }

  hostAt(x: number, y: number): Host | undefined {
    const index = this.numberOf(x, y);
    return this.states[index] === BARE ? undefined : this.hosts[index];
  }

  isBlocked(x: number, y: number): boolean {
    return this.states[this.lookUp(x, y)] === BLOCKED;
  }

  add(fixture: Fixture): void {
    const { x, y } = fixture;
    if (this.plot.indexOf(x, y) < 0) this.offThePlot.add(x, y);
    const index = this.lookUp(x, y);
    if (this.hosts[index] === undefined) this.hosts[index] = fixture;
    else this.stackAt(index).add(fixture);
    if (index === this.states.length) this.makeRoom();
    if (fixture.blocksTheWay) this.states[index] = BLOCKED;
    else if (this.states[index] === BARE) this.states[index] = OPEN;
  }

  remove(fixture: Fixture): void {
    const index = this.indexOf(fixture.x, fixture.y);
    const stack = this.stackAt(index);
    stack.remove(fixture);
    this.states[index] = stack.blocksTheWay ? BLOCKED : OPEN;
  }

  /** A lone fixture is its own host, which saves a walker a detour, until it needs a stack. */
  private stackAt(index: number): Stack {
    const host = this.hosts[index];
    if (host instanceof Stack) return host;
    const stack = this.hosts[index] = new Stack();
    if (host !== undefined) stack.add(host);
    return stack;
  }

  private makeRoom(): void {
    const roomier = new Uint8Array(2 * this.states.length);
    roomier.set(this.states);
    this.states = roomier;
  }

  private lookUp(x: number, y: number): number {
    this.lastX = x;
    this.lastY = y;
    return this.lastIndex = this.indexOf(x, y);
  }

  private indexOf(x: number, y: number): number {
    const index = this.plot.indexOf(x, y);
    return index < 0 ? this.plot.size + this.offThePlot.find(x, y) : index;
  }
}

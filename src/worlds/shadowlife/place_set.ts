import { NOWHERE, PlaceTable } from "./place_table.ts";
import { type Plot } from "./plot.ts";

const LAST_STAMP = 0xffff;

/** The places where somebody is on this tick. */
export class PlaceSet {
  /** A tile of the plot is in the set while it bears the present stamp. */
  private readonly stamps: Uint16Array;
  private stamp = 1;
  private readonly offThePlot = new PlaceTable();

  constructor(private readonly plot: Plot) {
    this.stamps = new Uint16Array(plot.size);
  }

  has(x: number, y: number): boolean {
    const index = this.plot.indexOf(x, y);
    if (index < 0) return this.offThePlot.find(x, y) !== NOWHERE;
    return this.stamps[index] === this.stamp;
  }

  add(x: number, y: number): void {
    const index = this.plot.indexOf(x, y);
    if (index < 0) this.offThePlot.add(x, y);
    else this.stamps[index] = this.stamp;
  }

  /** Takes a new stamp instead of wiping the plot, so that it costs the same on any plot. */
  clear(): void {
    this.offThePlot.clear();
    if (this.stamp === LAST_STAMP) this.stamps.fill(0);
    this.stamp = this.stamp % LAST_STAMP + 1;
  }
}

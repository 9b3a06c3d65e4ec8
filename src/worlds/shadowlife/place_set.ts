import type { Ground } from "./ground.ts";
import { NOWHERE, PlaceTable } from "./place_table.ts";

const LAST_STAMP = 0xffff;

/**
 * The places where somebody is on this tick.
 * @internal
 */
export class PlaceSet {
  /** A tile of the plot is in the set while it bears the present stamp. */
  private readonly stamps: Uint16Array;
  private stamp = 1;
  private readonly offThePlot = new PlaceTable();

  constructor(private readonly ground: Ground, plotSize: number) {
    this.stamps = new Uint16Array(plotSize);
  }

  has(x: number, y: number): boolean {
    const index = this.ground.numberOf(x, y);
    if (index < this.stamps.length) return this.stamps[index] === this.stamp;
    return this.offThePlot.find(x, y) !== NOWHERE;
  }

  add(x: number, y: number): void {
    const index = this.ground.numberOf(x, y);
    if (index < this.stamps.length) this.stamps[index] = this.stamp;
    else this.offThePlot.add(x, y);
  }

  /** Takes a new stamp instead of wiping the plot, so that it costs the same on any plot. */
  clear(): void {
    this.offThePlot.clear();
    if (this.stamp === LAST_STAMP) this.stamps.fill(0);
    this.stamp = this.stamp % LAST_STAMP + 1;
  }
}

import { NOWHERE, PlaceTable } from "./place_table.ts";

/**
 * A set of places, in a world with no edge.
 *
 * @example
 * ```ts
 * const footprints = new PlaceSet();
 * footprints.add(64, -128);
 * assertEquals([footprints.has(64, -128), footprints.has(0, 0)], [true, false]);
 * ```
 * @background
 */
export class PlaceSet {
  private readonly table = new PlaceTable();

  has(x: number, y: number): boolean {
    return this.table.find(x, y) !== NOWHERE;
  }

  add(x: number, y: number): void {
    this.table.add(x, y);
  }

  clear(): void {
    this.table.clear();
  }
}

import type { Fixture } from "./fixture.ts";
import { PlaceTable } from "./place_table.ts";
import { Tile } from "./tile.ts";

/** The tiles that hold fixtures. Bare ground takes no memory, however far a walker goes. */
export class Ground {
  private readonly places = new PlaceTable();
  /** By the number of their place. The first stands for all bare ground. */
  private readonly tiles = [new Tile()];
  // A walker asks about a tile before stepping on it and again once there, so the last is kept.
  private lastX = 0;
  private lastY = 0;
  private lastPlace = 0;

  tileAt(x: number, y: number): Tile {
    if (x !== this.lastX || y !== this.lastY) this.lookUp(x, y);
    return this.tiles[this.lastPlace].sorted();
  }

  add(fixture: Fixture): void {
    const place = this.places.add(fixture.x, fixture.y);
    (this.tiles[place] ??= new Tile()).add(fixture);
    this.lookUp(fixture.x, fixture.y);
  }

  remove(fixture: Fixture): void {
    this.tileAt(fixture.x, fixture.y).remove(fixture);
  }

  private lookUp(x: number, y: number): void {
    this.lastX = x;
    this.lastY = y;
    this.lastPlace = this.places.find(x, y);
  }
}

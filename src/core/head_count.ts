import type { Actor } from "./actor.ts";
import type { PlaceWatcher } from "./actor_record.ts";
import { PlaceTable } from "./place_table.ts";

/**
 * Counts the actors on each place. Unlike a `TileMap` it cannot say who they are, and so a move
 * takes the same time however large the crowd is.
 * @internal
 */
export class HeadCount implements PlaceWatcher {
  private readonly counts = new PlaceTable<number>();

  at(x: number, y: number): number {
    return this.counts.get(x, y) ?? 0;
  }

  add(actor: Actor): void {
    actor.engineRecord.addWatcher(this);
    this.change(actor.x, actor.y, 1);
  }

  remove(actor: Actor): void {
    if (actor.engineRecord.removeWatcher(this)) this.change(actor.x, actor.y, -1);
  }

  onMoved(actor: Actor, fromX: number, fromY: number): void {
    const { x, y } = actor.engineRecord;
    this.change(fromX, fromY, -1);
    this.change(x, y, 1);
  }

  private change(x: number, y: number, difference: number): void {
    const count = this.at(x, y) + difference;
    if (count === 0) this.counts.delete(x, y);
    else this.counts.set(x, y, count);
  }
}

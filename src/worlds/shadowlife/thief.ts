import { Direction } from "../../core/direction.ts";
import type { Looks } from "../../core/frame.ts";
import type { Host } from "./tile.ts";
import { LEFT_TURN } from "./turns.ts";
import { Walker } from "./walker.ts";

/** A walker that carries fruit off to hoards, and shies away from gatherers. */
export class Thief extends Walker {
  private consuming = false;

  constructor() {
    super(Direction.UP);
  }

  /** Whether it means to take from the next hoard. */
  get isConsuming(): boolean {
    return this.consuming;
  }

  override get looks(): Looks {
    return { ...super.looks, consuming: this.consuming };
  }

  startConsuming(): void {
    this.consuming = true;
  }

  stopConsuming(): void {
    this.consuming = false;
  }

  protected override visit(host: Host): void {
    host.meetThief(this);
  }

  protected override lookAround(): void {
    if (this.world.hasGathererAt(this.x, this.y)) this.turn(LEFT_TURN);
  }
}

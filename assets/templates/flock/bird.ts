import type { Spot } from "heirloom";
import { Flier } from "./flier.ts";

const ELBOW_ROOM = 0.8;
/** How much it minds a close neighbour, compared with its wish to follow the pointer. */
const SHYNESS = 1.4;
const PANIC_TICKS = 25;

/** Follows the pointer, and keeps clear of its neighbours. The flock's shapes come from just that. */
export class Bird extends Flier {
  private panic = 0;
  private danger: Spot = { x: 0, y: 0 };

  constructor() {
    super();
    this.size = 0.9;
  }

  protected override get speed(): number {
    return this.panic > 0 ? 0.17 : 0.11;
  }

  protected override get agility(): number {
    return 7;
  }

  fleeFrom({ x, y }: Spot): void {
    this.panic = PANIC_TICKS;
    this.danger = { x, y };
  }

  protected override aim(): Spot {
    if (this.panic > 0) {
      this.panic--;
      return { x: 2 * this.x - this.danger.x, y: 2 * this.y - this.danger.y };
    }
    const { pointer } = this.world;
    const distance = this.distanceTo(pointer) || 1;
    let dx = (pointer.x - this.x) / distance;
    let dy = (pointer.y - this.y) / distance;
    for (const neighbour of this.near(Bird, ELBOW_ROOM)) {
      dx += (this.x - neighbour.x) * SHYNESS;
      dy += (this.y - neighbour.y) * SHYNESS;
    }
    return { x: this.x + dx, y: this.y + dy };
  }

  protected override onAdded(): void {
    this.rotation = this.random.between(0, 359);
  }
}

import { Crawler } from "./crawler.ts";
import { ORDINARY_PACE, Zombie } from "./zombie.ts";

const HEALTH = 150;
const GAP = 0.5;

/** A zombie that falls apart into two Crawlers. */
export class Splitter extends Zombie {
  constructor() {
    super(HEALTH, ORDINARY_PACE);
  }

  protected override onRemoved(): void {
    this.report("split");
    this.world.add(new Crawler(), this.x, this.y);
    this.world.add(new Crawler(), this.x + GAP, this.y);
  }
}

import { Zombie } from "./zombie.ts";

const HEALTH = 40;
const PACE = 0.4;

/** Half of a Splitter. It never comes by itself. */
export class Crawler extends Zombie {
  constructor() {
    super(HEALTH, PACE);
  }
}

import { Zombie } from "./zombie.ts";

const HEALTH = 50;
const PACE = 0.6;

/** A zombie that is fast and frail. */
export class Sprinter extends Zombie {
  constructor() {
    super(HEALTH, PACE);
  }
}

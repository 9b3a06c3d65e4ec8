import { Shot } from "./shot.ts";

const DAMAGE = 10;

/** What a Slinger throws. */
export class Seed extends Shot {
  constructor() {
    super(DAMAGE);
  }
}

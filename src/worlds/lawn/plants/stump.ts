import { Plant } from "./plant.ts";

const HEALTH = 600;
const PRICE = 50;
const RECHARGE_SECONDS = 15;

/** A plant that only blocks the way, and takes a long time to chew. */
export class Stump extends Plant {
  constructor() {
    super(HEALTH, PRICE, RECHARGE_SECONDS);
  }
}

import { Sun } from "../sun.ts";
import { Producer } from "./producer.ts";

const PRICE = 50;
const REST_SECONDS = 12;

/** A plant that rings out sun, to pay for all the others. */
export class Sunbell extends Producer {
  constructor() {
    super(PRICE, REST_SECONDS);
  }

  protected override produce(): boolean {
    const sun = new Sun();
    this.world.add(sun, this.x, this.y);
    this.report("shone", sun);
    return true;
  }
}

import { Floater } from "./floater.ts";
import { Rock } from "./rock.ts";

const SPEED = 0.3;
const LIFE_TICKS = 40;

export class Laser extends Floater {
  private age = 0;

  constructor(rotation: number) {
    super();
    this.size = 0.7;
    this.rotation = rotation;
    this.push(rotation, SPEED);
  }

  override act(): void {
    super.act();
    this.age++;
    const [rock] = this.touching(Rock);
    rock?.shatter();
    if (rock || this.age === LIFE_TICKS) this.remove();
  }
}

import { Floater } from "./floater.ts";
import { Laser } from "./laser.ts";
import { PowerUp } from "./power_ups/power_up.ts";
import { Rock } from "./rock.ts";

const DEGREES_PER_TICK = 4;
const THRUST = 0.004;
const DRAG = 0.985;
const RELOAD_TICKS = 16;
const SAFE_TICKS = 150;
const SPREAD = [-12, 0, 12];

export class Ship extends Floater {
  lives = 3;
  shieldTicks = SAFE_TICKS;
  spreadTicks = 0;
  private reloading = 0;

  constructor() {
    super();
    this.size = 1.3;
    this.rotation = -90;
  }

  override get picture(): string {
    return this.shieldTicks > 0 ? "Ship_shielded" : super.picture;
  }

  override act(): void {
    this.steer();
    super.act();
    this.reloading--;
    this.shieldTicks--;
    this.spreadTicks--;
    if (this.keys.isDown("space") && this.reloading <= 0) this.fire();
    for (const powerUp of this.touching(PowerUp)) powerUp.beCollectedBy(this);
    for (const rock of this.touching(Rock)) this.crashInto(rock);
  }

  private steer(): void {
    this.turn(this.keys.dx * DEGREES_PER_TICK);
    if (this.keys.isDown("up")) this.push(this.rotation, THRUST);
    this.speedX *= DRAG;
    this.speedY *= DRAG;
  }

  private fire(): void {
    for (const offset of this.spreadTicks > 0 ? SPREAD : [0]) {
      this.world.add(new Laser(this.rotation + offset), this.x, this.y);
    }
    this.reloading = RELOAD_TICKS;
    this.play("shoot");
  }

  private crashInto(rock: Rock): void {
    if (this.shieldTicks > 0) return;
    rock.shatter();
    this.play("alarm");
    this.lives--;
    this.shieldTicks = SAFE_TICKS;
    if (this.lives === 0) this.world.lose("Your ship is dust.");
  }
}

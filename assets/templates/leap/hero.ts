import { Flipbook, Jumper, type Spot } from "heirloom";
import type { Leap } from "./leap.ts";

const SPEED = 0.11;
const JUMP_HEIGHT = 2.6;
const BOUNCE_HEIGHT = 1.5;
const RUNNING = new Flipbook(["Hero_step", "Hero"]);

export class Hero extends Jumper<Leap> {
  private start: Spot = { x: 0, y: 0 };
  private isRunning = false;

  constructor() {
    super(0.8, 0.95);
  }

  override get picture(): string {
    if (this.fallSpeed !== 0) return "Hero_jump";
    return this.isRunning ? RUNNING.pictureAt(this.world.ticks) : "Hero";
  }

  override act(): void {
    super.act();
    this.run(this.keys.dx);
    const wantsToJump = this.keys.isDown("space") || this.keys.isDown("up");
    if (wantsToJump && this.isStanding) {
      this.jump(JUMP_HEIGHT);
      this.play("jump");
    }
  }

  bounce(): void {
    this.jump(BOUNCE_HEIGHT);
  }

  /** Loses a life, and goes back to the start of the level. */
  getHurt(): void {
    this.play("hit");
    this.x = this.start.x;
    this.y = this.start.y;
    this.fallSpeed = 0;
    this.world.loseLife();
  }

  protected override onAdded(): void {
    this.start = { x: this.x, y: this.y };
  }

  private run(way: number): void {
    this.isRunning = way !== 0;
    if (this.isRunning) this.isFlipped = way < 0;
    this.moveBy(way * SPEED, 0);
  }
}

import type { ActorView, WorldEvent } from "../../core/frame.ts";
import { type LawnEvent, lawnLooks } from "../../worlds/lawn/appearance.ts";
import { between, CELL, type Point } from "../geometry.ts";
import type { LawnScene } from "./lawn_scene.ts";
import { type Pose, UnitSprite } from "./unit_sprite.ts";

const SIZE = CELL * 1.12;
const BOSS_SIZE = CELL * 1.75;
/** The ground that it covers with one step. */
const STEP = CELL * 0.16;
const LEAP_HEIGHT = CELL * 0.85;
/** How quickly it floats over to a new lane, in lanes a second. */
const DRIFT_RATE = 3;

/** A zombie that waddles at the pace at which it walks, lunges to bite and topples when beaten. */
export class ZombieSprite extends UnitSprite {
  private leaptFrom = 0;
  private laneChange: { readonly from: number; readonly at: number } | undefined;

  constructor(lawn: LawnScene, view: ActorView) {
    super(lawn, view, lawnLooks(view).boss ? BOSS_SIZE : SIZE);
  }

  override get place(): Point {
    const { x, y } = super.place;
    const { from = y, at = -Infinity } = this.laneChange ?? {};
    const drifted = Math.min(1, (this.lawn.playedSeconds - at) * DRIFT_RATE);
    return {
      x: between(this.leaptFrom, x, this.phaseOf("leapt")),
      y: between(from, this.to.y, drifted),
    };
  }

  override aim(view: ActorView, jumped: boolean): void {
    if (jumped || !this.lawn.isPlaying) this.laneChange = undefined;
    else if (view.y !== this.view.y) {
      this.laneChange = { from: this.to.y, at: this.lawn.playedSeconds };
    }
    super.aim(view, jumped);
  }

  override react(event: WorldEvent): void {
    super.react(event);
    if ((event.type as LawnEvent) === "leapt") this.leaptFrom = this.lawn.toScene(event).x;
  }

  protected override get pose(): Pose {
    const { floating, bouncing } = lawnLooks(this.view);
    const stride = this.lawn.prefersStillness ? 0 : Math.sin(Math.PI * this.place.x / STEP);
    const step = floating ? 0 : stride;
    const flinch = Math.max(this.pulseOf("hurt"), this.pulseOf("clanged"));
    const [bite, leap, roar] = ["bit", "leapt", "roared"].map((type) => this.pulseOf(type));
    const hover = floating ? 12 + 6 * this.swing(0.6) : 0;
    return {
      shift: 5 * flinch - 10 * bite + 5 * roar * this.swing(12),
      lift: hover + Math.abs(step) * (bouncing ? 22 : 5) + LEAP_HEIGHT * leap,
      tilt: 0.07 * step + 0.02 * this.swing(0.5) + 0.1 * flinch - 0.22 * bite - 0.4 * leap,
      stretch: 0.03 * Math.abs(step) - 0.06 * bite - 0.04 * flinch,
      growth: between(0.3, 1, Math.sqrt(this.phaseOf("arrived"))) + 0.2 * roar,
    };
  }

  protected override get exit(): Record<string, unknown> {
    return {
      rotation: { value: Math.PI / 2, ease: "Bounce.Out" },
      alpha: { value: 0, ease: "Quint.In" },
      duration: 750,
    };
  }
}

import Phaser from "phaser";
import type { ActorView } from "../../core/frame.ts";
import { lawnLooks } from "../../worlds/lawn/appearance.ts";
import { CELL } from "../geometry.ts";
import type { LawnScene } from "./lawn_scene.ts";
import { type Pose, UnitSprite } from "./unit_sprite.ts";

const overshoot = Phaser.Tweens.Builders.GetEaseFunction("Back.Out");

export const PLANT_SIZE = CELL * 0.96;
const HURT_BELOW = 0.5;

/** A plant that springs up, sways, recoils when it fires and shudders when it is bitten. */
export class PlantSprite extends UnitSprite {
  constructor(lawn: LawnScene, view: ActorView) {
    super(lawn, view, PLANT_SIZE);
  }

  protected override get costume(): string {
    return super.costume || (Number(lawnLooks(this.view).vigour) < HURT_BELOW ? "hurt" : "");
  }

  protected override get pose(): Pose {
    const [recoil, flinch, ring] = ["fired", "hurt", "shone"].map((type) => this.pulseOf(type));
    return {
      shift: -5 * flinch,
      lift: 6 * ring,
      tilt: 0.035 * this.swing(0.4) - 0.16 * recoil + 0.2 * ring * this.swing(5),
      stretch: 0.025 * this.swing(0.8) - 0.08 * recoil - 0.1 * flinch,
      growth: overshoot(this.phaseOf("planted")),
    };
  }

  protected override get exit(): Record<string, unknown> {
    return { scale: 0, duration: 260, ease: "Back.In" };
  }
}

import type { ActorView } from "../../core/frame.ts";
import { shadowLifeLooks } from "../../worlds/shadowlife/appearance.ts";
import { ActorSprite } from "../actor_sprite.ts";
import { CELL, Depth } from "../geometry.ts";
import type { WorldScene } from "../world_scene.ts";
import { Label } from "./label.ts";

const SHARED_SCALE = 0.66;
const CORNER = CELL * 0.2;
/** Where fixtures that share a tile stand, in file order. */
const CORNERS = [[-1, -1], [1, 1], [1, -1], [-1, 1]];
const COUNT_OFFSET = CELL * 0.34;
const SWELL = 0.16;

/** A fixture with its count of fruit. It swells when the count changes. */
export class FixtureSprite extends ActorSprite {
  private readonly count: Label;
  private scale = 1;
  private isSwelling = false;

  constructor(scene: WorldScene, view: ActorView) {
    super(scene, view);
    this.picture.setDepth(Depth.ACTORS - 1);
    this.count = new Label(scene);
  }

  override aim(view: ActorView, jumped: boolean): void {
    const hasChanged = shadowLifeLooks(view).fruit !== shadowLifeLooks(this.view).fruit;
    this.isSwelling = hasChanged && !jumped && !this.scene.prefersStillness;
    super.aim(view, true);
    this.picture.setScale(this.picture.restScale * this.scale);
    this.showCount();
  }

  /** Takes its place among the fixtures of its tile. */
  share(index: number, total: number): void {
    const [across, down] = total === 1 ? [0, 0] : CORNERS[index % CORNERS.length];
    this.scale = total === 1 ? 1 : SHARED_SCALE;
    this.picture.setPosition(this.to.x + across * CORNER, this.to.y + down * CORNER)
      .setScale(this.picture.restScale * this.scale);
    this.showCount();
  }

  override draw(progress: number): void {
    if (!this.isSwelling) return;
    const swell = 1 + SWELL * Math.sin(Math.PI * progress * progress);
    this.picture.setScale(this.picture.restScale * this.scale * swell);
  }

  override destroy(): void {
    this.count.destroy();
    super.destroy();
  }

  private showCount(): void {
    const offset = COUNT_OFFSET * this.scale;
    const { x, y } = this.picture;
    this.count.show(String(shadowLifeLooks(this.view).fruit ?? ""), x - offset, y - offset);
  }
}

import type { ActorView } from "../../core/frame.ts";
import { ActorSprite } from "../actor_sprite.ts";
import { CELL, Depth, type Point } from "../geometry.ts";
import { Picture } from "../picture.ts";
import type { WorldScene } from "../world_scene.ts";
import { Label } from "./label.ts";

const SIZE = CELL * 0.84;
const HOP_HEIGHT = CELL * 0.1;
const BADGE_SIZE = CELL * 0.42;
const BADGE_OFFSET = CELL * 0.3;
const RESTING_ALPHA = 0.8;

/** A walker, with the fruit that it carries and marks for resting, consuming and company. */
export class WalkerSprite extends ActorSprite {
  private fruit: Picture | undefined;
  private appetite: Picture | undefined;
  private label: Label | undefined;
  private caption = "";
  private hop = 0;

  constructor(scene: WorldScene, view: ActorView) {
    super(scene, view, SIZE);
  }

  override aim(view: ActorView, jumped: boolean): void {
    const { x, y } = this.view;
    super.aim(view, jumped || this.scene.prefersStillness);
    const { heading, carrying, consuming, active } = view.looks;
    if (heading === "left" || heading === "right") this.picture.flipX = heading === "left";
    this.picture.alpha = active ? 1 : RESTING_ALPHA;
    this.hop = jumped || this.scene.prefersStillness || (x === view.x && y === view.y) ? 0 : 1;
    this.fruit = this.badge(this.fruit, "fruit", carrying === true);
    this.appetite = this.badge(this.appetite, "Pad", consuming === true);
    this.setCompany(1);
  }

  /** Says how many walkers its picture stands for. */
  setCompany(walkers: number): void {
    this.caption = walkers > 1
      ? `×${walkers}`
      : walkers === 1 && !this.view.looks.active
      ? "z"
      : "";
    if (this.caption !== "") this.label ??= new Label(this.scene);
  }

  /** A newborn glides out of its pool. */
  comeFrom(place: Point): void {
    if (!this.scene.prefersStillness) this.from = place;
  }

  override draw(progress: number, time: number): void {
    super.draw(progress, time);
    this.picture.y -= this.hop * HOP_HEIGHT * 4 * progress * (1 - progress);
    const { x, y } = this.picture;
    if (this.fruit?.visible) this.fruit.setPosition(x + BADGE_OFFSET, y - BADGE_OFFSET);
    if (this.appetite?.visible) this.appetite.setPosition(x - BADGE_OFFSET, y + BADGE_OFFSET);
    this.label?.show(this.caption, x + BADGE_OFFSET / 2, y + BADGE_OFFSET);
  }

  override destroy(): void {
    for (const part of [this.fruit, this.appetite, this.label]) part?.destroy();
    super.destroy();
  }

  private badge(badge: Picture | undefined, name: string, isOn: boolean): Picture | undefined {
    if (isOn) badge ??= new Picture(this.scene, name, 0, 0, BADGE_SIZE).setDepth(Depth.ACTORS + 1);
    return badge?.setVisible(isOn);
  }
}

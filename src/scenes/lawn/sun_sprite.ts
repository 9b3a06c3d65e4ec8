import type { ActorView, WorldEvent } from "../../core/frame.ts";
import { type LawnEvent, lawnLooks } from "../../worlds/lawn/appearance.ts";
import { CELL, Depth, type Point } from "../geometry.ts";
import type { LawnScene } from "./lawn_scene.ts";
import { LawnSprite } from "./lawn_sprite.ts";

const SIZE = CELL * 0.62;
/** It rests off centre, so as not to hide a plant's face. */
const OFFSET = { x: CELL * 0.24, y: CELL * 0.16 };
const FALL = CELL * 1.6;
const SETTLING_SECONDS = 0.8;

/** A pickup that falls or pops out, bobs, and flies off to the counter when it is collected. */
export class SunSprite extends LawnSprite {
  private bornAt: number | undefined;
  private isFromPlant = false;
  private isCollected = false;

  constructor(lawn: LawnScene, view: ActorView) {
    super(lawn, view, SIZE);
    this.picture.setDepth(Depth.EFFECTS + 1);
  }

  override get place(): Point {
    const age = this.lawn.playedSeconds - (this.bornAt ?? -Infinity);
    const toGo = Math.max(0, 1 - age / SETTLING_SECONDS);
    const height = this.isFromPlant ? Math.sin(Math.PI * toGo) * SIZE : FALL * toGo ** 2;
    const across = this.isFromPlant ? 1 - toGo : 1;
    return { x: this.to.x + OFFSET.x * across, y: this.to.y + OFFSET.y - height };
  }

  override aim(view: ActorView, jumped: boolean): void {
    const isAnimated = !jumped && this.lawn.isPlaying && !this.lawn.prefersStillness;
    this.bornAt ??= isAnimated ? this.lawn.playedSeconds : -Infinity;
    super.aim(view, jumped);
  }

  popOut(): void {
    this.isFromPlant = true;
  }

  override react({ type }: WorldEvent): void {
    if ((type as LawnEvent) === "collected") this.isCollected = true;
  }

  override draw(): void {
    const { x, y } = this.place;
    this.picture.setPosition(x, y + 3 * this.swing(0.7)).setRotation(0.15 * this.swing(0.4));
    this.picture.setScale(this.picture.restScale * (1 + 0.05 * this.swing(1.1)));
    this.picture.setAlpha(lawnLooks(this.view).fading ? 0.6 + 0.25 * this.swing(2) : 1);
  }

  override leave(_duration: number): void {
    const { x, y } = this.lawn.cameras.main.worldView;
    this.lawn.tweens.add({
      targets: this.picture,
      ...(this.isCollected ? { x: x + SIZE, y, scale: this.picture.scale / 2 } : { alpha: 0 }),
      duration: 420,
      ease: "Cubic.In",
      onComplete: () => this.destroy(),
    });
  }
}

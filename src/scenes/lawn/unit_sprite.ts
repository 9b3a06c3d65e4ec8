import type Phaser from "phaser";
import type { ActorView } from "../../core/frame.ts";
import { lawnLooks } from "../../worlds/lawn/appearance.ts";
import { CELL, Depth } from "../geometry.ts";
import { Picture } from "../picture.ts";
import type { LawnScene } from "./lawn_scene.ts";
import { LawnSprite } from "./lawn_sprite.ts";
import { FOOTING } from "./measures.ts";
import { INK } from "../ink.ts";

/** Where the feet are in a picture, from its top. */
const FEET = 0.94;
const BAR = { width: CELL * 0.56, height: 7, rim: 2 };
const COLOURS = { rim: INK, healthy: 0x8ff06a, low: 0xff6b5a, armour: 0xdfe8f5 };
const LOW_VIGOUR = 0.35;

/** How a unit holds itself at one moment. */
export interface Pose {
  readonly shift: number;
  readonly lift: number;
  readonly tilt: number;
  /** Above 0 it is taller and thinner. */
  readonly stretch: number;
  readonly growth: number;
}

/** A plant or a zombie, with its shadow and its health bar. A subclass gives the pose. */
export abstract class UnitSprite extends LawnSprite {
  private readonly shadow: Picture;
  private frost: Picture | undefined;
  private bar: Phaser.GameObjects.Graphics | undefined;
  private shownHealth = "";
  private fullArmour = 0;

  constructor(lawn: LawnScene, view: ActorView, private readonly size: number) {
    super(lawn, view, size);
    this.picture.setOrigin(0.5, FEET);
    this.shadow = new Picture(lawn, "shadow", 0, 0, size * 0.7).setDepth(Depth.MARKS);
  }

  protected abstract get pose(): Pose;

  /** The variant of its picture. Empty for the plain one. */
  protected get costume(): string {
    return String(lawnLooks(this.view).costume ?? "");
  }

  protected get isChilled(): boolean {
    return String(lawnLooks(this.view).effects).includes("chill");
  }

  override aim(view: ActorView, jumped: boolean): void {
    super.aim(view, jumped);
    this.picture.show(this.costume ? `${view.kind}_${this.costume}` : view.kind);
    if (this.isChilled) this.frost ??= new Picture(this.lawn, "frost", 0, 0, this.size * 0.8);
    this.frost?.setVisible(this.isChilled);
    this.showHealth(Number(lawnLooks(view).vigour), Number(lawnLooks(view).armour ?? 0));
  }

  override draw(): void {
    const { x, y: middle } = this.place;
    const y = middle + FOOTING;
    const { shift, lift, tilt, stretch, growth } = this.pose;
    const scale = this.picture.restScale * growth;
    this.picture.setPosition(x + shift, y - lift).setRotation(tilt);
    this.picture.setScale(scale * (1 - stretch), scale * (1 + stretch));
    this.shadow.setPosition(x + shift, y - 2);
    this.frost?.setPosition(x, y - 8);
    this.bar?.setPosition(x + shift, y - lift - this.size * FEET);
    // Lower lanes are nearer, and in one lane the taller zombies stand before the plants.
    const depth = Depth.ACTORS + this.to.y + this.size / CELL;
    if (this.picture.depth !== depth) this.picture.setDepth(depth);
    if (this.frost && this.frost.depth !== depth + 1) this.frost.setDepth(depth + 1);
  }

  override leave(_duration: number): void {
    for (const part of [this.shadow, this.frost, this.bar]) part?.setVisible(false);
    this.lawn.tweens.add({
      targets: this.picture,
      ...this.exit,
      onComplete: () => this.destroy(),
    });
  }

  override destroy(): void {
    for (const part of [this.shadow, this.frost, this.bar]) part?.destroy();
    super.destroy();
  }

  /** The tween with which it leaves. */
  protected abstract get exit(): Record<string, unknown>;

  private showHealth(vigour: number, armour: number): void {
    this.fullArmour = Math.max(this.fullArmour, armour);
    const isUnhurt = vigour === 1 && armour === this.fullArmour;
    const health = isUnhurt ? "" : `${vigour} ${armour}`;
    if (health === this.shownHealth) return;
    this.shownHealth = health;
    const bar = (this.bar ??= this.lawn.add.graphics().setDepth(Depth.EFFECTS - 1)).clear();
    if (isUnhurt) return;
    const { width, height, rim } = BAR;
    const fill = (top: number, share: number, colour: number): void => {
      bar.fillStyle(COLOURS.rim);
      bar.fillRect(-width / 2 - rim, top - rim, width + 2 * rim, height + 2 * rim);
      bar.fillStyle(colour).fillRect(-width / 2, top, width * share, height);
    };
    fill(0, vigour, vigour < LOW_VIGOUR ? COLOURS.low : COLOURS.healthy);
    if (armour > 0) fill(-height - rim, armour / this.fullArmour, COLOURS.armour);
  }
}

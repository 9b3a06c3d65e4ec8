import Phaser from "phaser";
import type { WorldScene } from "./world_scene.ts";

/** One piece of art in a scene. */
export class Picture extends Phaser.GameObjects.Image {
  /** The scale at which it has the size that was asked for. Animations multiply this. */
  readonly restScale: number;
  shown: string;

  constructor(
    private readonly home: WorldScene,
    name: string,
    x: number,
    y: number,
    size: number,
    private readonly isStretched = false,
  ) {
    super(home, x, y, home.textureOf(name, isStretched));
    this.shown = name;
    this.restScale = size / this.width;
    this.setScale(this.restScale);
    home.add.existing(this);
  }

  /** Swaps the art, as when armour breaks. */
  show(name: string): void {
    if (name === this.shown) return;
    this.shown = name;
    this.setTexture(this.home.textureOf(name, this.isStretched));
  }
}

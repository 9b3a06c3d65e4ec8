import type Phaser from "phaser";
import { Direction } from "../../core/direction.ts";
import type { ShadowLifeLooks } from "../../worlds/shadowlife/appearance.ts";
import { CELL, Depth, type Point } from "../geometry.ts";
import { Picture } from "../picture.ts";
import type { WorldScene } from "../world_scene.ts";
import { glyphTexture, Label } from "./label.ts";

const BADGE_SIZE = CELL * 0.42;
const BADGE_OFFSET = CELL * 0.3;
const ARROW_SIZE = CELL * 0.36;
const ARROW_OFFSET = CELL * 0.52;

/** What is drawn round a walker: its heading, its fruit, and whether it consumes, rests or has company. */
export class WalkerMarks {
  private readonly fruit: Picture;
  private readonly appetite: Picture;
  private readonly arrow: Phaser.GameObjects.Image;
  private readonly label: Label;
  private heading = Direction.UP;
  private caption = "";

  constructor(scene: WorldScene) {
    const badge = (name: string): Picture =>
      new Picture(scene, name, 0, 0, BADGE_SIZE).setDepth(Depth.ACTORS + 1);
    this.fruit = badge("fruit");
    this.appetite = badge("Pad");
    this.arrow = scene.add.image(0, 0, glyphTexture(scene.textures, ">"))
      .setDisplaySize(ARROW_SIZE, ARROW_SIZE).setDepth(Depth.ACTORS + 1);
    this.label = new Label(scene);
  }

  /** `company` is how many walkers to count on this one: all on its tile, or 0 if another does. */
  show({ heading, carrying, consuming, active = true }: ShadowLifeLooks, company: number): void {
    this.heading = Direction.ALL.find(({ name }) => name === heading) ?? this.heading;
    this.fruit.setVisible(carrying === true);
    this.appetite.setVisible(consuming === true);
    this.arrow.setVisible(active && heading !== undefined).setRotation(
      Math.atan2(this.heading.dy, this.heading.dx),
    );
    this.caption = company > 1 ? `×${company}` : company === 1 && !active ? "zz" : "";
  }

  /** Gathers round a walker that is drawn at that point and scale. */
  follow({ x, y }: Point, scale: number): void {
    const [badge, arrow] = [BADGE_OFFSET * scale, ARROW_OFFSET * scale];
    this.fruit.setPosition(x + badge, y - badge);
    this.appetite.setPosition(x - badge, y + badge);
    this.arrow.setPosition(x + this.heading.dx * arrow, y + this.heading.dy * arrow);
    this.label.show(this.caption, x + badge / 2, y + badge);
  }

  destroy(): void {
    for (const part of [this.fruit, this.appetite, this.arrow, this.label]) part.destroy();
  }
}

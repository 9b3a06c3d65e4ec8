import type Phaser from "phaser";
import { isCircle, type Outline } from "../../core/collision/outline.ts";
import { Depth } from "../geometry.ts";
import { INK } from "../ink.ts";

/** Dark under light, so that an outline shows on any ground. */
const STROKES = [{ width: 8, colour: INK }, { width: 4, colour: 0x7dffb0 }];

/** Draws the shapes with which sprites touch each other. */
export class Outlines {
  private readonly pen: Phaser.GameObjects.Graphics;

  constructor(scene: Phaser.Scene) {
    // Under the frame round the game, which hides whatever is out of view.
    this.pen = scene.add.graphics().setDepth(Depth.EFFECTS - 2);
  }

  draw(outlines: readonly Outline[]): void {
    this.pen.clear();
    for (const { width, colour } of STROKES) {
      this.pen.lineStyle(width, colour);
      for (const outline of outlines) this.stroke(outline);
    }
  }

  private stroke(outline: Outline): void {
    const { x, y, radius, halfWidth, halfHeight, facing } = outline;
    if (isCircle(outline)) return void this.pen.strokeCircle(x, y, radius);
    this.pen.save().translateCanvas(x, y).rotateCanvas(Math.atan2(facing.y, facing.x))
      .strokeRect(-halfWidth, -halfHeight, 2 * halfWidth, 2 * halfHeight).restore();
  }
}

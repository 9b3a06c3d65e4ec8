import type Phaser from "phaser";
import { CELL, Depth, type Point } from "../geometry.ts";
import { Picture } from "../picture.ts";
import type { WorldScene } from "../world_scene.ts";
import { LAWN_WIDTH } from "./measures.ts";
import { PLANT_SIZE } from "./plant_sprite.ts";
import { INK } from "../ink.ts";

const COLOURS = { ink: INK, allowed: 0xffffff, refused: 0xff5a4a };
const CORNER = 12;
const STROKE = 4;
const OUTLINE = 8;
const PICTURE_ALPHA = 0.6;
const LANE_ALPHA = 0.14;
const CROSS = CELL * 0.22;

/** What the player is about to do, and where. */
export interface Aim {
  readonly picture: string;
  readonly cell: Point;
  readonly isAllowed: boolean;
}

/** A faint picture of the chosen plant or the shovel, in the cell that it would go to. */
export class Ghost {
  private readonly picture: Picture;
  private readonly pen: Phaser.GameObjects.Graphics;

  constructor(private readonly scene: WorldScene) {
    this.picture = new Picture(scene, "shovel", 0, 0, PLANT_SIZE).setVisible(false);
    this.picture.setAlpha(PICTURE_ALPHA).setDepth(Depth.EFFECTS - 4);
    this.pen = scene.add.graphics().setDepth(Depth.EFFECTS - 3);
  }

  show(aim: Aim | undefined): void {
    const { pen, picture } = this;
    pen.clear();
    picture.setVisible(aim !== undefined);
    if (aim === undefined) return;
    const { x, y } = this.scene.toScene(aim.cell);
    picture.setPosition(x, y - CELL * 0.06).show(aim.picture);
    pen.fillStyle(COLOURS.allowed, LANE_ALPHA).fillRect(0, y - CELL / 2, LAWN_WIDTH, CELL);
    const colour = aim.isAllowed ? COLOURS.allowed : COLOURS.refused;
    for (const [width, stroke] of [[OUTLINE, COLOURS.ink], [STROKE, colour]]) {
      pen.lineStyle(width, stroke).strokeRoundedRect(
        x - CELL / 2,
        y - CELL / 2,
        CELL,
        CELL,
        CORNER,
      );
      if (aim.isAllowed) continue;
      pen.lineBetween(x - CROSS, y - CROSS, x + CROSS, y + CROSS);
      pen.lineBetween(x + CROSS, y - CROSS, x - CROSS, y + CROSS);
    }
  }
}

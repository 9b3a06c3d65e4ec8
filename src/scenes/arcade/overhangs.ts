import type Phaser from "phaser";
import { DOWN, extentOf, type Outline, placed, RIGHT } from "../../core/collision/outline.ts";
import type { GridStatus } from "../../core/grid_world.ts";
import { CELL } from "../geometry.ts";
import type { GameSprite } from "./game_sprite.ts";

/**
 * The part of a solid sprite that hangs over an edge that wraps is in the way on the other side.
 * This draws it there.
 */
export class Overhangs {
  private readonly images: Phaser.GameObjects.Image[] = [];

  constructor(private readonly scene: Phaser.Scene) {}

  /** Returns the outlines of what it has drawn. */
  draw(sprites: readonly GameSprite[], { width, height }: GridStatus): Outline[] {
    const drawn: Outline[] = [];
    for (const sprite of sprites) {
      const outline = sprite.view.looks.isSolid ? sprite.outline : undefined;
      if (outline === undefined) continue;
      const { picture } = sprite;
      for (const x of placesOf(outline.x, extentOf(outline, RIGHT), width * CELL)) {
        for (const y of placesOf(outline.y, extentOf(outline, DOWN), height * CELL)) {
          if (x === outline.x && y === outline.y) continue;
          const image = this.images[drawn.length] ??= this.scene.add.image(x, y, picture.texture);
          image.setTexture(picture.texture.key).setPosition(x, y).setAngle(picture.angle)
            .setScale(picture.scaleX, picture.scaleY).setFlipX(picture.flipX);
          if (image.depth !== picture.depth) image.setDepth(picture.depth);
          drawn.push(placed(outline, x, y));
        }
      }
    }
    for (const image of this.images.splice(drawn.length)) image.destroy();
    return drawn;
  }
}

/** Where something shows along one axis. What has been put outside the game shows nowhere else. */
function placesOf(middle: number, extent: number, side: number): number[] {
  if (middle < 0 || middle > side) return [];
  return [middle - side, middle, middle + side].filter((it) =>
    it + extent > 0 && it - extent < side
  );
}

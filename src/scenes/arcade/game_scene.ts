import type Phaser from "phaser";
import type { ActorView } from "../../core/frame.ts";
import type { GameStatus } from "../../worlds/arcade/mod.ts";
import { borrowsPicture, pictureUrl, wardrobeOf } from "../art.ts";
import "../gallery.ts";
import { type Area, CELL, Depth, type Point } from "../geometry.ts";
import { holdPicturesFor, loadImage } from "../textures.ts";
import { WorldScene } from "../world_scene.ts";
import { GameSprite } from "./game_sprite.ts";

export const GAME_SURROUND = 0x2b2238;
/** The background is painted this wide, whatever the size of the game. */
const BACKGROUND_PIXELS = 1_280;
const USUAL_BACKGROUND = "meadow";

/** A learner's game on screen. */
export class GameScene extends WorldScene<GameStatus> {
  private ground: Phaser.GameObjects.Image | undefined;
  private background: string | undefined;

  protected override get area(): Area {
    const { width, height } = this.frame.status;
    return { x: 0, y: 0, width: width * CELL, height: height * CELL };
  }

  /** The exact spot of the game under a point of the scene. */
  toSpot({ x, y }: Point): Point {
    return { x: x / CELL - 0.5, y: y / CELL - 0.5 };
  }

  /** A frame round the game hides whatever has gone over an edge. */
  protected override drawGround(): void {
    const { width, height } = this.area;
    const far = 4 * Math.max(width, height);
    this.add.graphics().setDepth(Depth.EFFECTS - 1).fillStyle(GAME_SURROUND)
      .fillRect(-far, -far, 3 * far, far).fillRect(-far, height, 3 * far, far)
      .fillRect(-far, -far, far, 3 * far).fillRect(width, -far, far, 3 * far);
  }

  protected override createSprite(view: ActorView): GameSprite {
    return new GameSprite(this, view);
  }

  protected override onFrame(): void {
    const { background } = this.frame.status;
    if (background === this.background) return;
    this.background = background;
    const wardrobe = wardrobeOf(this.player);
    const url = pictureUrl(
      borrowsPicture(background, wardrobe) ? USUAL_BACKGROUND : background,
      wardrobe,
    );
    const paint = (image: HTMLImageElement): void => {
      if (this.isReady && this.background === background) this.paintGround(image);
    };
    holdPicturesFor(loadImage(url).then(paint, () => {}));
  }

  /** The picture covers the whole game, and loses its sides or its top and bottom to do so. */
  private paintGround(image: HTMLImageElement): void {
    const { width, height } = this.area;
    const pixels = BACKGROUND_PIXELS / Math.max(width, height);
    const [across, down] = [Math.ceil(width * pixels), Math.ceil(height * pixels)];
    const key = "game background";
    this.ground?.destroy();
    if (this.textures.exists(key)) this.textures.remove(key);
    const texture = this.textures.createCanvas(key, across, down)!;
    const scale = Math.max(across / image.width, down / image.height);
    const [drawnAcross, drawnDown] = [image.width * scale, image.height * scale];
    texture.context.drawImage(
      image,
      (across - drawnAcross) / 2,
      (down - drawnDown) / 2,
      drawnAcross,
      drawnDown,
    );
    texture.refresh();
    this.ground = this.add.image(0, 0, key).setOrigin(0).setDisplaySize(width, height).setDepth(
      Depth.GROUND,
    );
  }
}

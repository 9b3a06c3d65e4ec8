import type Phaser from "phaser";
import type { GridStatus } from "../core/grid_world.ts";
import { CELL, Depth, type Point } from "./geometry.ts";
import { holdPicturesFor, loadImage } from "./textures.ts";
import type { WorldScene } from "./world_scene.ts";

/** It is painted this wide, whatever the size of the grid. */
const PIXELS = 1_280;
const KEY = "background";

/** A picture that covers a grid, and loses its sides or its top and bottom to do so. */
export class Background {
  private ground: Phaser.GameObjects.Image | undefined;
  private corner: Point = { x: 0, y: 0 };
  private url: string | undefined;

  constructor(private readonly scene: WorldScene) {}

  show(url: string, grid: GridStatus): void {
    this.url = url;
    const paint = (image: HTMLImageElement): void => {
      if (this.scene.isReady && this.url === url) this.paint(image, grid);
    };
    // A learner's file that is no picture leaves the ground as it is.
    holdPicturesFor(loadImage(url).then(paint, () => {}));
  }

  /** Moves its top left corner, so that it stays behind a camera that scrolls. */
  moveTo(corner: Point): void {
    this.corner = corner;
    this.ground?.setPosition(corner.x, corner.y);
  }

  private paint(image: HTMLImageElement, { width, height }: GridStatus): void {
    const { textures, add } = this.scene;
    const pixels = PIXELS / Math.max(width, height);
    const [across, down] = [Math.ceil(width * pixels), Math.ceil(height * pixels)];
    this.ground?.destroy();
    if (textures.exists(KEY)) textures.remove(KEY);
    const texture = textures.createCanvas(KEY, across, down)!;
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
    this.ground = add.image(this.corner.x, this.corner.y, KEY).setOrigin(0).setDisplaySize(
      width * CELL,
      height * CELL,
    )
      .setDepth(Depth.GROUND);
  }
}

import Phaser from "phaser";
import { CELL, Depth } from "../geometry.ts";

/** The colour of the ground. It lies behind the canvas, and the darker tiles are drawn on it. */
export const MEADOW_COLOUR = "#d9e8b4";
const DARKER_TILE = "#cfe1a5";
const KEY = "meadow";
const TILES = 128;
const PIXELS_PER_TILE = 8;

/** A chequer that follows the camera, so that it seems to have no edge. */
export class Meadow {
  private readonly chequer: Phaser.GameObjects.Image;

  constructor(scene: Phaser.Scene) {
    if (!scene.textures.exists(KEY)) paintChequer(scene.textures);
    this.chequer = scene.add.image(0, 0, KEY).setScale(CELL / PIXELS_PER_TILE)
      .setDepth(Depth.GROUND);
  }

  lieUnder({ midPoint, displayWidth, displayHeight }: Phaser.Cameras.Scene2D.Camera): void {
    const snapped = (position: number): number => Phaser.Math.Snap.To(position, 2 * CELL);
    this.chequer.setPosition(snapped(midPoint.x), snapped(midPoint.y))
      .setVisible(Math.max(displayWidth, displayHeight) < (TILES - 2) * CELL);
  }
}

function paintChequer(textures: Phaser.Textures.TextureManager): void {
  const side = PIXELS_PER_TILE;
  const texture = textures.createCanvas(KEY, TILES * side, TILES * side)!;
  texture.context.fillStyle = DARKER_TILE;
  for (let y = 0; y < TILES; y++) {
    for (let x = y % 2; x < TILES; x += 2) texture.context.fillRect(x * side, y * side, side, side);
  }
  texture.refresh().setFilter(Phaser.Textures.FilterMode.NEAREST);
}

import Phaser from "phaser";
import type { ForestStatus } from "../../worlds/forest/mod.ts";
import { CELL, Depth } from "../geometry.ts";

const KEY = "dots";
const CHANNELS = 4;
/** They differ in lightness as well as hue, since a dot has no shape. */
const COLOURS: Readonly<Record<string, readonly number[]>> = {
  R: [214, 48, 49, 255],
  Y: [255, 205, 40, 255],
  G: [30, 130, 70, 255],
  B: [30, 50, 170, 255],
  ".": [0, 0, 0, 0],
};
const OTHER_COLOUR = [140, 60, 210, 255];

/** A forest too large for sprites, drawn with one dot a creature. */
export class DotMap {
  private readonly texture: Phaser.Textures.CanvasTexture;

  constructor(scene: Phaser.Scene, { width, height }: ForestStatus) {
    if (scene.textures.exists(KEY)) scene.textures.remove(KEY);
    this.texture = scene.textures.createCanvas(KEY, width, height)!;
    scene.add.image(0, 0, KEY).setOrigin(0).setScale(CELL).setDepth(Depth.ACTORS);
  }

  show({ width, picture }: ForestStatus): void {
    const { imageData, context } = this.texture;
    picture.forEach((row, y) => {
      for (let x = 0; x < width; x++) {
        imageData.data.set(COLOURS[row[x]] ?? OTHER_COLOUR, (y * width + x) * CHANNELS);
      }
    });
    context.putImageData(imageData, 0, 0);
    this.texture.refresh().setFilter(Phaser.Textures.FilterMode.NEAREST);
  }
}

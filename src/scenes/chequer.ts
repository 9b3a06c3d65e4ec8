import type Phaser from "phaser";
import { CELL, Depth } from "./geometry.ts";

/** The colour around a world that has no look of its own. */
export const PLAIN_BACKDROP = "#cfe3d4";

const LIGHT = 0xf3f8ec;
const DARK = 0xe4efd9;
/** In a larger grid the squares are too small to tell apart. */
const MAX_CHEQUERED = 10_000;

/** Plain ground for a grid. */
export function drawChequer(scene: Phaser.Scene, width: number, height: number): void {
  const ground = scene.add.graphics().setDepth(Depth.GROUND);
  ground.fillStyle(LIGHT).fillRect(0, 0, width * CELL, height * CELL).fillStyle(DARK);
  if (width * height > MAX_CHEQUERED) return;
  for (let y = 0; y < height; y++) {
    for (let x = y % 2; x < width; x += 2) ground.fillRect(x * CELL, y * CELL, CELL, CELL);
  }
}

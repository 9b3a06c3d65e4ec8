import type Phaser from "phaser";
import { CELL } from "../geometry.ts";

/** The colour of the ground, which lies behind the canvas. */
export const MEADOW_COLOUR = "#d9e8b4";
const CHEQUER = "repeating-conic-gradient(#cfe1a5 0 25%, transparent 0 50%)";
/** Tiles smaller than this, in page pixels, would only shimmer. */
const SMALLEST_TILE = 8;

/** Chequers the ground under a camera. As the canvas's background it has no edge and is drawn once. */
export function layMeadow(canvas: HTMLCanvasElement, camera: Phaser.Cameras.Scene2D.Camera): void {
  const { midPoint, displayWidth, displayHeight } = camera;
  const scale = canvas.clientWidth / displayWidth;
  const pair = 2 * CELL * scale;
  const left = ((displayWidth / 2 - midPoint.x) * scale) % pair;
  const top = ((displayHeight / 2 - midPoint.y) * scale) % pair;
  canvas.style.background = CELL * scale < SMALLEST_TILE
    ? ""
    : `${CHEQUER} ${left}px ${top}px / ${pair}px ${pair}px`;
}

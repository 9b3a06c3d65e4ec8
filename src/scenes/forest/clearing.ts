import Phaser from "phaser";
import { Random } from "../../core/random.ts";
import { CELL, Depth } from "../geometry.ts";
import { Picture } from "../picture.ts";
import type { WorldScene } from "../world_scene.ts";
import { INK } from "../ink.ts";

const BANK_COLOUR = 0x7fb35a;
const SQUARE_COLOURS = ["#d5eba8", "#c5e297"];
const BANK = CELL * 0.14;
const OUTLINE = CELL * 0.05;
const CORNER = CELL * 0.25;
/** Beyond this many squares a side, trees would be too small to see. */
const MAX_DECORATED_SIDE = 40;
const ROWS_OF_TREES = 6;
const UNDERGROWTH = ["pine", "pine", "pine", "pine", "bush", "bush", "mushroom", "flower"];
const CHEQUER_KEY = "chequer";
const CHEQUER_SQUARE = 8;

/** Draws a chequered clearing of so many squares, with woods around it. */
export function drawClearing(scene: WorldScene, width: number, height: number): void {
  const pen = scene.add.graphics().setDepth(Depth.GROUND);
  for (const [colour, margin] of [[INK, BANK + OUTLINE], [BANK_COLOUR, BANK]]) {
    pen.fillStyle(colour)
      .fillRoundedRect(
        -margin,
        -margin,
        width * CELL + 2 * margin,
        height * CELL + 2 * margin,
        CORNER,
      );
  }
  if (Math.max(width, height) <= MAX_DECORATED_SIDE) plantWoods(scene, width, height);
  drawSquares(scene, width, height);
}

/** One small texture, stretched, however many squares there are. */
function drawSquares(scene: WorldScene, width: number, height: number): void {
  const side = Math.max(width, height) <= MAX_DECORATED_SIDE * 3 ? CHEQUER_SQUARE : 0;
  if (scene.textures.exists(CHEQUER_KEY)) scene.textures.remove(CHEQUER_KEY);
  const texture = scene.textures.createCanvas(CHEQUER_KEY, width * side || 1, height * side || 1)!;
  const { context } = texture;
  context.fillStyle = SQUARE_COLOURS[0];
  context.fillRect(0, 0, texture.width, texture.height);
  context.fillStyle = SQUARE_COLOURS[1];
  for (let y = 0; y < height && side > 0; y++) {
    for (let x = (y + 1) % 2; x < width; x += 2) context.fillRect(x * side, y * side, side, side);
  }
  texture.refresh().setFilter(Phaser.Textures.FilterMode.NEAREST);
  scene.add.image(0, 0, CHEQUER_KEY).setOrigin(0).setDisplaySize(width * CELL, height * CELL)
    .setDepth(Depth.GROUND);
}

function plantWoods(scene: WorldScene, width: number, height: number): void {
  const random = new Random(width * height);
  const spacing = Math.max(1, Math.max(width, height) / 10);
  const reach = ROWS_OF_TREES * spacing;
  for (let y = -reach; y < height + reach; y += spacing) {
    for (let x = -reach; x < width + reach; x += spacing) {
      // The camera fits the clearing, so it sees beside it or above it, but never a far corner.
      if (Math.min(Math.max(-x, x - width), Math.max(-y, y - height)) > 2 * spacing) continue;
      const name = random.pick(UNDERGROWTH);
      const size = spacing *
        (name === "pine" ? 1.3 + random.next() * 0.4 : name === "bush" ? 1 : 0.5);
      const place = { x: x + random.next() * spacing * 0.7, y: y + random.next() * spacing * 0.7 };
      const gap = size * 0.45 + BANK / CELL;
      const isClear = place.x < -gap || place.x > width + gap || place.y < -gap ||
        place.y > height + gap;
      if (!isClear || random.chance(0.25)) continue;
      new Picture(scene, name, place.x * CELL, place.y * CELL, size * CELL)
        .setDepth(Depth.GROUND + place.y + reach);
    }
  }
}

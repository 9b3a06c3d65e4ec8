import { Random } from "../../core/random.ts";
import { COLUMNS, LANES } from "../../worlds/lawn/measures.ts";
import { type Area, CELL } from "../geometry.ts";
import { LAWN_HEIGHT, LAWN_WIDTH } from "./measures.ts";
import type { Mood } from "./moods.ts";

const HORIZON = -34;
/** The scenery reaches this far beyond the lawn, for the widest screens. */
const BLEED = 900;
const SCENERY_SEED = 11;
const COLOURS = {
  cloud: "#fffc",
  road: "#b99a68",
  pebble: "#9a7c50",
  steppingStone: "#d9d4c4",
  soil: "#6b4a2c",
  laneEdge: "#1c4a2018",
  daisy: "#fffa",
};
const SUN = { disc: "#fff3a0", halo: "#fff6b060" };
const MOON = { disc: "#fff6d0", halo: "#fff6d030" };
/** Where the sun or the moon hangs, and how large it is. */
const ORB = { x: 760, y: -76, radius: 20, haloRadius: 34 };
const TUFTS_ON_THE_LAWN = 90;
const TUFTS_PER_DAISY = 4;
const COMMON_PROPS = ["cottage", "pine", "bush", "Fence", "headstone", "tuft"];

/** The pictures that a backdrop in that mood paints with. */
export function propsFor({ ornament, isNight }: Mood): string[] {
  return [...COMMON_PROPS, ornament, ...isNight ? ["sparkle"] : []];
}

/** Paints everything that never moves, once, on a plain canvas, so that it needs no WebGL. */
export class Backdrop {
  private readonly random = new Random(SCENERY_SEED);

  constructor(
    private readonly pen: CanvasRenderingContext2D,
    private readonly pictureOf: (name: string) => CanvasImageSource,
    private readonly mood: Mood,
    private readonly view: Area,
  ) {}

  /** Fills the canvas with the part of the scene that is in view. */
  paint(): void {
    const { pen, view } = this;
    const scale = pen.canvas.width / view.width;
    pen.setTransform(scale, 0, 0, scale, -view.x * scale, -view.y * scale);
    this.paintSky(view);
    this.paintGround(view);
    this.paintSurroundings();
    pen.fillStyle = this.mood.wash;
    pen.fillRect(view.x, view.y, view.width, view.height);
    this.paintLawn();
    this.stamp("cottage", -112, 300, 215);
  }

  private paintSky({ x, y, width }: Area): void {
    const { pen, random, mood } = this;
    const sky = pen.createLinearGradient(0, HORIZON - 90, 0, HORIZON);
    mood.sky.forEach((colour, stop) => sky.addColorStop(stop, colour));
    pen.fillStyle = sky;
    pen.fillRect(x, y, width, HORIZON - y + 1);
    for (let left = -BLEED; left < LAWN_WIDTH + BLEED; left += mood.isNight ? 35 : 230) {
      const [across, up] = [left + random.between(0, 90), HORIZON - random.between(38, 70)];
      if (mood.isNight) this.stamp("sparkle", across, up, random.between(4, 10));
      else this.paintCloud(across, up);
    }
    const { disc, halo } = mood.isNight ? MOON : SUN;
    this.blob(halo, ORB.x, ORB.y, ORB.haloRadius, ORB.haloRadius);
    this.blob(disc, ORB.x, ORB.y, ORB.radius, ORB.radius);
    for (let left = -BLEED; left < LAWN_WIDTH + BLEED; left += 190) {
      this.blob(mood.hills, left, HORIZON, 150, random.between(16, 36));
    }
  }

  private paintCloud(x: number, y: number): void {
    for (const dx of [-26, 0, 28]) this.blob(COLOURS.cloud, x + dx, y, 26, dx === 0 ? 13 : 8);
  }

  private paintGround({ x, y, width, height }: Area): void {
    const { pen, random } = this;
    pen.fillStyle = this.mood.meadow;
    pen.fillRect(x, HORIZON, width, y + height - HORIZON);
    // The dirt road that the zombies come from.
    for (let down = 10; down < LAWN_HEIGHT + BLEED; down += 30) {
      this.blob(COLOURS.road, LAWN_WIDTH + 68, down, random.between(54, 64), 34);
    }
    for (let down = 10; down < LAWN_HEIGHT + BLEED; down += 22) {
      this.blob(
        COLOURS.pebble,
        LAWN_WIDTH + random.between(28, 108),
        down,
        random.between(3, 8),
        3,
      );
    }
    for (let down = 305; down < LAWN_HEIGHT + BLEED; down += 30) {
      this.blob(COLOURS.steppingStone, -86 + random.between(-9, 9), down, 22, 10);
    }
  }

  private paintSurroundings(): void {
    const { random, mood } = this;
    for (let left = -BLEED; left < LAWN_WIDTH + BLEED; left += random.between(60, 170)) {
      this.stamp(random.pick(["pine", "bush", "pine"]), left, -18, random.between(48, 72));
    }
    for (let left = -BLEED; left < LAWN_WIDTH; left += 40) this.stamp("Fence", left, -3, 45);
    for (let down = 50; down < LAWN_HEIGHT + 300; down += 62) {
      for (let away = 0; away < BLEED; away += 120) {
        const right = LAWN_WIDTH + 150 + away + random.between(0, 60);
        this.stamp(random.pick(["headstone", "pine", "tuft"]), right, down, random.between(48, 76));
        const left = -190 - away - random.between(0, 60);
        this.stamp(
          random.pick([mood.ornament, "bush", "tuft"]),
          left,
          down,
          random.between(36, 60),
        );
      }
    }
    for (const [x, y] of [[-50, 48], [-118, 70], [-40, 370], [-135, 410], [-42, 470]]) {
      this.stamp(mood.ornament, x, y, 46);
    }
    for (const y of [30, 235, 430]) this.stamp("headstone", LAWN_WIDTH + 122, y, 58);
    for (let left = -20; left < LAWN_WIDTH; left += random.between(45, 95)) {
      const name = random.pick([mood.ornament, "tuft", "bush"]);
      this.stamp(name, left, LAWN_HEIGHT + random.between(42, 56), random.between(30, 42));
    }
  }

  private paintLawn(): void {
    const { pen, random } = this;
    pen.fillStyle = COLOURS.soil;
    pen.beginPath();
    pen.roundRect(-6, -5, LAWN_WIDTH + 12, LAWN_HEIGHT + 15, 12);
    pen.fill();
    for (let y = 0; y < LANES; y++) {
      for (let x = 0; x < COLUMNS; x++) {
        pen.fillStyle = this.mood.grass[(x + y) % 2];
        // A little too large, so that no seam shows between two squares.
        pen.fillRect(x * CELL, y * CELL, CELL + 1, CELL + 1);
      }
      pen.fillStyle = COLOURS.laneEdge;
      pen.fillRect(0, (y + 1) * CELL - 4, LAWN_WIDTH, 4);
    }
    for (let count = 0; count < TUFTS_ON_THE_LAWN; count++) {
      const [x, y] = [random.between(12, LAWN_WIDTH - 12), random.between(20, LAWN_HEIGHT - 6)];
      pen.globalAlpha = 0.35;
      this.stamp("tuft", x, y, random.between(12, 20));
      pen.globalAlpha = 1;
      if (count % TUFTS_PER_DAISY === 0) this.blob(COLOURS.daisy, LAWN_WIDTH - x, y, 2.5, 2.5);
    }
  }

  private blob(colour: string, x: number, y: number, across: number, down: number): void {
    this.pen.fillStyle = colour;
    this.pen.beginPath();
    this.pen.ellipse(x, y, across, down, 0, 0, 2 * Math.PI);
    this.pen.fill();
  }

  /** Draws a picture that stands on that point. */
  private stamp(name: string, x: number, y: number, size: number): void {
    const { view } = this;
    const isInView = x + size > view.x && x - size < view.x + view.width &&
      y - size < view.y + view.height;
    if (isInView) this.pen.drawImage(this.pictureOf(name), x - size / 2, y - size, size, size);
  }
}

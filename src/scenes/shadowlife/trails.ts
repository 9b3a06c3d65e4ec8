import type Phaser from "phaser";
import { between, CELL, Depth, distance, type Point } from "../geometry.ts";

/** All trails together have at most this many steps, so that they cost the same in any world. */
const MAX_STEPS = 1_500;
const MAX_STEPS_EACH = 200;
const WIDTH = CELL * 0.08;
const FAINTEST = 0.15;
const STRONGEST = 0.75;
/** Trails run in lanes, so that two on one path both show. */
const LANES = 3;
const SOLID = { colour: 0xb4500f, length: 1 };
const DASHED = { colour: 0x5a2ca0, length: 0.5 };

interface Footprint extends Point {
  readonly tick: number;
}

export interface Trailed {
  readonly id: number;
  readonly place: Point;
  readonly isDashed: boolean;
}

/** The path that each walker has taken, fading with age. */
export class Trails {
  private readonly pen: Phaser.GameObjects.Graphics;
  private paths = new Map<number, Footprint[]>();

  constructor(scene: Phaser.Scene) {
    this.pen = scene.add.graphics().setDepth(Depth.MARKS);
  }

  setVisible(isVisible: boolean): void {
    this.pen.setVisible(isVisible);
  }

  /** Adds where everyone is now. After a rewind, what lay in the future is forgotten. */
  follow(walkers: readonly Trailed[], tick: number): void {
    const steps = Math.min(MAX_STEPS_EACH, Math.floor(MAX_STEPS / walkers.length));
    const before = this.paths;
    this.paths = new Map();
    this.pen.clear();
    for (const walker of walkers) {
      const past = (before.get(walker.id) ?? []).filter((footprint) => footprint.tick < tick);
      const path = [...past.slice(-steps), { ...walker.place, tick }];
      this.paths.set(walker.id, path);
      // The newest step is left out: the walker is still on its way.
      for (let step = 1; step < path.length - 1; step++) {
        this.drawStep(walker, path[step - 1], path[step], step / path.length);
      }
    }
  }

  private drawStep(walker: Trailed, from: Footprint, to: Footprint, freshness: number): void {
    // A fast run skips ticks. Only a straight walk says for certain which way it came.
    if (distance(from, to) !== (to.tick - from.tick) * CELL) return;
    const { colour, length } = walker.isDashed ? DASHED : SOLID;
    const lane = (walker.id % LANES - 1) * WIDTH * 1.5;
    this.pen.lineStyle(WIDTH, colour, between(FAINTEST, STRONGEST, freshness)).lineBetween(
      from.x + lane,
      from.y + lane,
      between(from.x, to.x, length) + lane,
      between(from.y, to.y, length) + lane,
    );
  }
}

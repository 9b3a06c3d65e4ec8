import type Phaser from "phaser";
import { CELL, Depth, distance, type Point } from "./geometry.ts";
import { INK } from "./ink.ts";

const FOLLOWED = 0xffffff;
const CALLED = 0xffc83d;
const RADIUS = CELL * 0.56;
const STROKE = 6;
const OUTLINE = 12;
const ARROW_HEAD = 20;
const BARB_ANGLE = Math.PI / 6;

/** Which actors the X-ray is looking at. */
export interface Attention {
  readonly followed?: number;
  /** The receiver of the call on show, when it is another actor. */
  readonly called?: number;
  readonly highlighted?: readonly number[];
}

/** Rings the actors under the X-ray, and draws an arrow for a call from one to another. */
export class Spotlight {
  private readonly pen: Phaser.GameObjects.Graphics;

  constructor(scene: Phaser.Scene) {
    this.pen = scene.add.graphics().setDepth(Depth.EFFECTS);
  }

  draw(attention: Attention, placeOf: (actor: number | undefined) => Point | undefined): void {
    this.pen.clear();
    const followed = placeOf(attention.followed);
    const called = placeOf(attention.called);
    for (const place of attention.highlighted?.map(placeOf) ?? []) {
      if (place) this.ring(place, CALLED);
    }
    if (followed) this.ring(followed, FOLLOWED);
    if (called) this.ring(called, CALLED);
    if (followed && called && distance(followed, called) > 0) this.arrow(followed, called);
  }

  private ring({ x, y }: Point, colour: number): void {
    this.outlined(colour, () => this.pen.strokeCircle(x, y, RADIUS));
  }

  private arrow(from: Point, to: Point): void {
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    const back = (point: Point, length: number, turn = 0): Point => ({
      x: point.x - Math.cos(angle + turn) * length,
      y: point.y - Math.sin(angle + turn) * length,
    });
    const tip = back(to, CELL / 4);
    const ends = [
      back(from, -CELL / 4),
      back(tip, ARROW_HEAD, BARB_ANGLE),
      back(tip, ARROW_HEAD, -BARB_ANGLE),
    ];
    this.outlined(
      CALLED,
      () => ends.forEach(({ x, y }) => this.pen.lineBetween(x, y, tip.x, tip.y)),
    );
  }

  /** Dark under light, so that it shows on any ground. */
  private outlined(colour: number, stroke: () => void): void {
    this.pen.lineStyle(OUTLINE, INK);
    stroke();
    this.pen.lineStyle(STROKE, colour);
    stroke();
  }
}

import type Phaser from "phaser";
import { CELL, Depth, type Point } from "../geometry.ts";
import { ShadowLifeScene } from "./shadow_life_scene.ts";
import { INK } from "../ink.ts";

const SELECTED = 0x14559c;
const GIVEN = 0xffc83d;
const FILL_ALPHA = 0.2;
const STROKE = CELL * 0.05;
const CORNER = CELL * 0.12;

/** What the editor draws over the world. All are places in the world. */
export interface Marks {
  readonly cursor: Point;
  /** Two opposite corners. */
  readonly selection?: readonly [Point, Point];
  /** The actors that a puzzle supplies, which cannot be changed. */
  readonly given: readonly Point[];
}

/** A world that is being built: the same scene, with a cursor and a selection. */
export class EditorScene extends ShadowLifeScene {
  private marks: Marks | undefined;
  private pen: Phaser.GameObjects.Graphics | undefined;

  protected override get smallestView(): Point {
    return { x: 13 * CELL, y: 9 * CELL };
  }

  mark(marks: Marks): void {
    this.marks = marks;
    if (this.isReady) this.drawMarks();
  }

  /** Pans just far enough to show a place. */
  reveal(place: Point): void {
    if (!this.isReady) return;
    const { midPoint, displayWidth, displayHeight } = this.cameras.main;
    const { x, y } = this.toScene(place);
    const overshoot = (offset: number, length: number): number =>
      Math.sign(offset) * Math.max(0, Math.abs(offset) - (length - CELL) / 2);
    this.panBy({
      x: overshoot(x - midPoint.x, displayWidth),
      y: overshoot(y - midPoint.y, displayHeight),
    });
  }

  protected override onFrame(jumped: boolean): void {
    super.onFrame(jumped);
    this.drawMarks();
  }

  private drawMarks(): void {
    if (this.marks === undefined) return;
    const { cursor, selection, given } = this.marks;
    const pen = (this.pen ??= this.add.graphics().setDepth(Depth.MARKS)).clear();
    for (const place of given) this.box(pen, place, place, GIVEN);
    if (selection) this.box(pen, ...selection, SELECTED);
    this.box(pen, cursor, cursor, INK);
    this.stir();
  }

  private box(pen: Phaser.GameObjects.Graphics, from: Point, to: Point, colour: number): void {
    const a = this.toScene(from), b = this.toScene(to);
    const x = Math.min(a.x, b.x) - CELL / 2, y = Math.min(a.y, b.y) - CELL / 2;
    const width = Math.abs(a.x - b.x) + CELL, height = Math.abs(a.y - b.y) + CELL;
    pen.fillStyle(colour, FILL_ALPHA).fillRoundedRect(x, y, width, height, CORNER);
    pen.lineStyle(STROKE, colour).strokeRoundedRect(x, y, width, height, CORNER);
  }
}

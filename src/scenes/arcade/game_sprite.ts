import { FULLNESS } from "../../core/collision/body.ts";
import { boxAt, circleAt, type Outline, stepOutFrom } from "../../core/collision/outline.ts";
import type { ActorView } from "../../core/frame.ts";
import { ActorSprite } from "../actor_sprite.ts";
import { between, CELL, Depth, distance, type Point } from "../geometry.ts";
import { isBox, sidesOf } from "../sides.ts";

/** A move longer than this is a jump, as across an edge that wraps, and is not glided. */
export const LONGEST_GLIDE = 3 * CELL;
/** Within one layer a younger sprite is drawn over an older one, whichever came into view first. */
const DEPTH_PER_ID = 1e-9;

/** One sprite of a game: its picture, size, rotation and layer, all from its looks. */
export class GameSprite extends ActorSprite {
  private fromRotation = 0;
  private toRotation = 0;

  /** What it touches others with, in the scene's pixels. A label has none to show. */
  get outline(): Outline | undefined {
    const { view, view: { looks }, picture: { x, y, angle } } = this;
    if (looks.text !== undefined) return undefined;
    const [across, down] = sidesOf(view).map((side) => Math.abs(side) * CELL);
    return isBox(view) || looks.isSolid
      ? boxAt(x, y, across, down, angle)
      : circleAt(x, y, across * FULLNESS / 2);
  }

  /** A long box can be picked anywhere along it. */
  override distanceFrom(point: Point): number {
    if (this.view.looks.isFixed) return Infinity;
    const { outline } = this;
    const toMiddle = super.distanceFrom(point);
    if (outline === undefined || !isBox(this.view)) return toMiddle;
    const { x, y } = stepOutFrom(outline, point);
    return Math.min(toMiddle, CELL / 2 + Math.hypot(x, y));
  }

  override aim(view: ActorView, jumped: boolean): void {
    const isNew = view === this.view;
    super.aim(view, jumped);
    if (distance(this.from, this.to) > LONGEST_GLIDE) this.from = this.to;
    const { picture } = this;
    const { looks } = view;
    // Words are the page's to show, so that a screen reader can read them.
    picture.setVisible(looks.text === undefined).show(String(looks.picture));
    const [across, down] = sidesOf(view);
    picture.setScale(picture.restScale * across, picture.restScale * down).setFlipX(
      looks.isFlipped === true,
    );
    const depth = Depth.ACTORS + Number(looks.layer) + view.id * DEPTH_PER_ID;
    if (picture.depth !== depth) picture.setDepth(depth);
    this.toRotation = Number(looks.rotation);
    const turn = this.toRotation - picture.angle;
    this.fromRotation = this.toRotation -
      (jumped || isNew ? 0 : turn - 360 * Math.round(turn / 360));
  }

  override draw(progress: number, time: number): void {
    super.draw(progress, time);
    this.picture.angle = between(this.fromRotation, this.toRotation, progress);
  }
}

import type { ActorView } from "../../core/frame.ts";
import { ActorSprite } from "../actor_sprite.ts";
import { between, CELL, Depth, distance } from "../geometry.ts";

/** A move longer than this is a jump, as across an edge that wraps, and is not glided. */
const LONGEST_GLIDE = 3 * CELL;

/** One sprite of a game: its picture, size, rotation and layer, all from its looks. */
export class GameSprite extends ActorSprite {
  private fromRotation = 0;
  private toRotation = 0;

  override aim(view: ActorView, jumped: boolean): void {
    const isNew = view === this.view;
    super.aim(view, jumped);
    if (distance(this.from, this.to) > LONGEST_GLIDE) this.from = this.to;
    const { picture } = this;
    const { looks } = view;
    // Words are the page's to show, so that a screen reader can read them.
    picture.setVisible(looks.text === undefined).show(String(looks.picture));
    picture.setScale(picture.restScale * Number(looks.size)).setFlipX(looks.isFlipped === true);
    const depth = Depth.ACTORS + Number(looks.layer);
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

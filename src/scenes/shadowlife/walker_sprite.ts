import type { ActorView } from "../../core/frame.ts";
import { ActorSprite } from "../actor_sprite.ts";
import { between, CELL, type Point } from "../geometry.ts";
import type { WorldScene } from "../world_scene.ts";
import { WalkerMarks } from "./walker_marks.ts";

const SIZE = CELL * 0.84;
const HOP_HEIGHT = CELL * 0.1;

/** A walker that hops from tile to tile. In a crowd it goes without its marks. */
export class WalkerSprite extends ActorSprite {
  private marks: WalkerMarks | undefined;
  private isHopping = false;

  constructor(scene: WorldScene, view: ActorView) {
    super(scene, view, SIZE);
  }

  override aim(view: ActorView, jumped: boolean): void {
    const isStill = jumped || this.scene.prefersStillness;
    this.isHopping = !isStill && (view.x !== this.view.x || view.y !== this.view.y);
    super.aim(view, isStill);
    const { heading } = view.looks;
    if (heading === "left" || heading === "right") this.picture.flipX = heading === "left";
  }

  showMarks(company: number): void {
    (this.marks ??= new WalkerMarks(this.scene)).show(this.view.looks, company);
  }

  dropMarks(): void {
    this.marks?.destroy();
    this.marks = undefined;
  }

  /** A newborn glides out of its pool. */
  comeFrom(place: Point): void {
    if (!this.scene.prefersStillness) this.from = place;
  }

  override draw(progress: number): void {
    const { picture, from, to } = this;
    const hop = this.isHopping ? 4 * progress * (1 - progress) : 0;
    picture.x = between(from.x, to.x, progress);
    picture.y = between(from.y, to.y, progress) - hop * HOP_HEIGHT;
    this.marks?.follow(picture);
  }

  override destroy(): void {
    this.dropMarks();
    super.destroy();
  }
}

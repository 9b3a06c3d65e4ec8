import type { ActorView } from "../../core/frame.ts";
import { shadowLifeLooks } from "../../worlds/shadowlife/appearance.ts";
import { ActorSprite } from "../actor_sprite.ts";
import { between, CELL, type Point } from "../geometry.ts";
import type { WorldScene } from "../world_scene.ts";
import { WalkerMarks } from "./walker_marks.ts";

const SIZE = CELL * 0.84;
const HOP_HEIGHT = CELL * 0.1;
/** How a walker makes way for a fixture on its tile, so that both can be seen. */
const ASIDE = { shift: CELL * 0.22, scale: 0.72 };

/** A walker that hops from tile to tile. In a crowd it goes without its marks. */
export class WalkerSprite extends ActorSprite {
  private marks: WalkerMarks | undefined;
  private isHopping = false;
  /** How far aside it stands, from 0 to 1, before and after this frame's step. */
  private aside = { from: 0, to: 0 };

  constructor(scene: WorldScene, view: ActorView) {
    super(scene, view, SIZE);
  }

  override aim(view: ActorView, jumped: boolean): void {
    const isStill = jumped || this.scene.prefersStillness;
    this.isHopping = !isStill && (view.x !== this.view.x || view.y !== this.view.y);
    super.aim(view, isStill);
    const { heading } = shadowLifeLooks(view);
    if (heading === "left" || heading === "right") this.picture.flipX = heading === "left";
  }

  showMarks(company: number): void {
    (this.marks ??= new WalkerMarks(this.scene)).show(shadowLifeLooks(this.view), company);
  }

  /** Called after `aim`, with whether its new tile has a fixture. */
  standAside(isNeeded: boolean): void {
    const to = Number(isNeeded);
    this.aside = { from: this.isHopping ? this.aside.to : to, to };
  }

  dropMarks(): void {
    this.picture.setScale(this.picture.restScale);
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
    if (this.marks === undefined) return;
    const aside = between(this.aside.from, this.aside.to, progress);
    const scale = between(1, ASIDE.scale, aside);
    picture.x += aside * ASIDE.shift;
    picture.y += aside * ASIDE.shift;
    picture.setScale(picture.restScale * scale);
    this.marks.follow(picture, scale);
  }

  override destroy(): void {
    this.dropMarks();
    super.destroy();
  }
}

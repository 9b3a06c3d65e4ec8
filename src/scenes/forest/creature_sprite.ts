import type { ActorView } from "../../core/frame.ts";
import { forestLooks } from "../../worlds/forest/appearance.ts";
import { ActorSprite } from "../actor_sprite.ts";
import { CELL, Depth, type Point } from "../geometry.ts";
import { Picture } from "../picture.ts";
import type { WorldScene } from "../world_scene.ts";

const SIZE = CELL * 0.92;
const HOP_HEIGHT = CELL * 0.16;
const HOP_STRETCH = 0.1;
const LUNGE = 0.38;
/** The part of a turn that passes before a newcomer starts to grow. */
const ARRIVAL_DELAY = 0.4;
const BADGE_SIZE = CELL * 0.36;
const BADGE_OFFSET = CELL * 0.34;

/** A creature that hops from square to square, lunges when it bumps and pops into being. */
export class CreatureSprite extends ActorSprite {
  private bumpedPlace: Point | undefined;
  private isArriving = false;
  private isNew = true;
  private readyBadge: Picture | undefined;

  constructor(scene: WorldScene, view: ActorView) {
    super(scene, view, SIZE);
  }

  override aim(view: ActorView, jumped: boolean): void {
    const before = this.view;
    super.aim(view, jumped);
    this.isArriving = this.isNew && !jumped;
    this.isNew = false;
    this.bumpedPlace = undefined;
    const { heading, ready } = forestLooks(view);
    if (heading === "left" || heading === "right") this.picture.setFlipX(heading === "left");
    if (!jumped && Math.abs(view.x - before.x) + Math.abs(view.y - before.y) > 1) {
      this.enterFromEdge();
    }
    if (ready) {
      this.readyBadge ??= new Picture(this.scene, "star", 0, 0, BADGE_SIZE).setDepth(
        Depth.ACTORS + 1,
      );
    }
    this.readyBadge?.setVisible(ready === true);
  }

  bump(place: Point): void {
    this.bumpedPlace = place;
  }

  override draw(progress: number, time: number): void {
    const { picture } = this;
    if (this.scene.prefersStillness) super.draw(1, time);
    else if (progress < 1 || picture.scaleY !== picture.restScale) this.animate(progress, time);
    else super.draw(progress, time);
    this.readyBadge?.setPosition(picture.x - BADGE_OFFSET, picture.y - BADGE_OFFSET);
  }

  override leave(duration: number): void {
    this.readyBadge?.setVisible(false);
    this.scene.tweens.add({
      targets: this.picture,
      scale: 0,
      angle: 90,
      delay: duration * ARRIVAL_DELAY / 2,
      duration: duration / 2,
      ease: "Back.In",
      onComplete: () => this.destroy(),
    });
  }

  override destroy(): void {
    this.readyBadge?.destroy();
    super.destroy();
  }

  private animate(progress: number, time: number): void {
    const { picture, from, to } = this;
    const swing = progress < 1 ? Math.sin(Math.PI * progress) : 0;
    const hop = from.x === to.x && from.y === to.y ? 0 : swing;
    super.draw(progress * progress * (3 - 2 * progress), time);
    picture.y -= hop * HOP_HEIGHT;
    if (this.bumpedPlace) {
      picture.x += (this.bumpedPlace.x - to.x) * LUNGE * swing ** 2;
      picture.y += (this.bumpedPlace.y - to.y) * LUNGE * swing ** 2;
    }
    const grown = this.isArriving
      ? Math.max(0, (progress - ARRIVAL_DELAY) / (1 - ARRIVAL_DELAY))
      : 1;
    const scale = picture.restScale * Math.sqrt(grown);
    picture.setScale(scale * (1 - hop * HOP_STRETCH), scale * (1 + hop * HOP_STRETCH));
  }

  /** A creature that wrapped round comes in from outside, instead of sliding across the forest. */
  private enterFromEdge(): void {
    const { x, y } = this.to;
    const entrances: Record<string, Point> = {
      right: { x: x - CELL, y },
      left: { x: x + CELL, y },
      down: { x, y: y - CELL },
      up: { x, y: y + CELL },
    };
    this.from = entrances[String(forestLooks(this.view).heading)] ?? this.from;
  }
}

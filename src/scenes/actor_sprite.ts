import type { ActorView } from "../core/frame.ts";
import { between, CELL, Depth, distance, type Point } from "./geometry.ts";
import { Picture } from "./picture.ts";
import { isBox } from "./sides.ts";
import type { WorldScene } from "./world_scene.ts";

/** One actor on screen. It glides from frame to frame; a subclass adds its world's own touches. */
export class ActorSprite {
  readonly picture: Picture;
  protected from: Point;
  protected to: Point;

  constructor(protected readonly scene: WorldScene, public view: ActorView, size: number = CELL) {
    this.from = this.to = scene.toScene(view);
    this.picture = new Picture(scene, view.kind, this.to.x, this.to.y, size, isBox(view));
    this.picture.setDepth(Depth.ACTORS);
  }

  /** Where it is on its way, without any hop or wobble. */
  get place(): Point {
    return this.placeAt(this.scene.progress);
  }

  /** How far a point of the scene is from it, for deciding which actor was clicked. */
  distanceFrom(point: Point): number {
    return distance(this.place, point);
  }

  /** Takes in a new frame, its first included. After a jump in time it does not glide. */
  aim(view: ActorView, jumped: boolean): void {
    const here = this.place;
    this.view = view;
    this.to = this.scene.toScene(view);
    this.from = jumped ? this.to : here;
  }

  /** Called for every picture on screen. `progress` runs from 0 to 1 between two frames. */
  draw(progress: number, _time: number): void {
    this.picture.x = between(this.from.x, this.to.x, progress);
    this.picture.y = between(this.from.y, this.to.y, progress);
  }

  /** Its actor has gone. It must end in `destroy`, at once or after an animation. */
  leave(_duration: number): void {
    this.destroy();
  }

  destroy(): void {
    this.picture.destroy();
  }

  protected placeAt(progress: number): Point {
    return {
      x: between(this.from.x, this.to.x, progress),
      y: between(this.from.y, this.to.y, progress),
    };
  }
}

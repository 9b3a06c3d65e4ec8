import type { ActorView } from "../core/frame.ts";
import type { ActorSprite } from "./actor_sprite.ts";
import { CELL, type Point } from "./geometry.ts";

/** A click this near an actor picks it. */
const PICK_RADIUS = CELL * 0.7;

/** The sprites of a scene: one for each actor in the frame on show. */
export class Cast {
  private readonly sprites = new Map<number, ActorSprite>();
  /** Where each actor that left in this tick was, so that the X-ray can still point at it. */
  private readonly lastPlaces = new Map<number, Point>();

  constructor(private readonly createSprite: (view: ActorView) => ActorSprite) {}

  get all(): ActorSprite[] {
    return [...this.sprites.values()];
  }

  spriteOf(actor: number | undefined): ActorSprite | undefined {
    return actor === undefined ? undefined : this.sprites.get(actor);
  }

  placeOf(actor: number | undefined): Point | undefined {
    if (actor === undefined) return undefined;
    return this.sprites.get(actor)?.place ?? this.lastPlaces.get(actor);
  }

  /** The actors near a point of the scene, nearest first. */
  near(point: Point): ActorView[] {
    return this.all
      .map((sprite) => ({ view: sprite.view, gap: sprite.distanceFrom(point) }))
      .filter(({ gap }) => gap <= PICK_RADIUS)
      .sort((a, b) => a.gap - b.gap || b.view.id - a.view.id)
      .map(({ view }) => view);
  }

  /** Sends each sprite towards its actor's new place, and gives newcomers a sprite. */
  aim(actors: readonly ActorView[], jumped: boolean): void {
    for (const view of actors) {
      let sprite = this.sprites.get(view.id);
      // After a rewind, the same id may belong to another kind.
      if (sprite?.view.kind !== view.kind) {
        sprite?.destroy();
        sprite = this.createSprite(view);
        this.sprites.set(view.id, sprite);
      }
      sprite.aim(view, jumped);
    }
  }

  /** Lets go of the sprites of everyone else, and gives them back to be seen off. */
  keepOnly(actors: readonly ActorView[]): ActorSprite[] {
    if (actors.length === this.sprites.size) return [];
    const present = new Set(actors.map(({ id }) => id));
    const departed = this.all.filter(({ view }) => !present.has(view.id));
    for (const { view, place } of departed) {
      this.sprites.delete(view.id);
      this.lastPlaces.set(view.id, place);
    }
    return departed;
  }

  forgetDeparted(): void {
    this.lastPlaces.clear();
  }

  draw(progress: number, time: number): void {
    for (const sprite of this.sprites.values()) sprite.draw(progress, time);
  }
}

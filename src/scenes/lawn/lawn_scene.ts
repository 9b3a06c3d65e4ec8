import type { ActorView, WorldEvent } from "../../core/frame.ts";
import type { LawnStatus } from "../../worlds/lawn/status.ts";
import { type LawnEvent, lawnLooks } from "../../worlds/lawn/appearance.ts";
import { burst } from "../burst.ts";
import type { Area } from "../geometry.ts";
import { holdPicturesFor } from "../textures.ts";
import { WorldScene } from "../world_scene.ts";
import { type Aim, Ghost } from "./ghost.ts";
import { LawnSprite } from "./lawn_sprite.ts";
import { LAWN_ALONE, WHOLE_GARDEN } from "./measures.ts";
import { moodOf } from "./moods.ts";
import { SPRAYS } from "./particles.ts";
import { PlantSprite } from "./plant_sprite.ts";
import { Scenery } from "./scenery.ts";
import { ShotSprite } from "./shot_sprite.ts";
import { SunSprite } from "./sun_sprite.ts";
import { ZombieSprite } from "./zombie_sprite.ts";

/** In CSS pixels. */
const SMALL_CANVAS = 760;
const LONGEST_GAP_SECONDS = 0.1;
const SHAKING_EVENTS: readonly string[] = ["burst", "roared"] satisfies LawnEvent[];
const SHAKE = { milliseconds: 280, strength: 0.005 };

/** Lawn defense on screen. */
export class LawnScene extends WorldScene<LawnStatus> {
  /** The clock of the idle animations. It stands still while the game is paused. */
  playedSeconds = 0;
  private drawnAt = 0;
  private scenery: Scenery | undefined;
  private ghost: Ghost | undefined;

  get isPlaying(): boolean {
    return this.playback.isPlaying;
  }

  protected override get area(): Area {
    return this.game.canvas.clientWidth < SMALL_CANVAS ? LAWN_ALONE : WHOLE_GARDEN;
  }

  override refit(): void {
    if (this.scenery) holdPicturesFor(this.scenery.fit());
    super.refit();
  }

  /** Shows what the player is about to do, or nothing. */
  showAim(aim: Aim | undefined): void {
    if (!this.isReady) return;
    (this.ghost ??= new Ghost(this)).show(aim);
    this.stir();
  }

  protected override drawGround(): void {
    this.scenery = new Scenery(this, moodOf(this.frame.status.level));
  }

  protected override createSprite(view: ActorView): LawnSprite {
    const { side, pickup } = lawnLooks(view);
    if (side === "plant") return new PlantSprite(this, view);
    if (side === "zombie") return new ZombieSprite(this, view);
    return pickup ? new SunSprite(this, view) : new ShotSprite(this, view);
  }

  protected override onEvent(event: WorldEvent): void {
    const { type, kind } = event;
    const [sprite, other] = [event.actor, event.other].map((id) => this.cast.spriteOf(id));
    if (sprite instanceof LawnSprite) sprite.react(event);
    if (other instanceof ShotSprite) other.launch(this.toScene(event), event.amount ?? 0);
    if (other instanceof SunSprite) other.popOut();
    const place = other?.place ?? this.toScene(event);
    for (const [picture, style] of SPRAYS[`${type} ${kind}`] ?? SPRAYS[type] ?? []) {
      burst(this, picture, place, style);
    }
    if (SHAKING_EVENTS.includes(type) && !this.prefersStillness) {
      this.cameras.main.shake(SHAKE.milliseconds, SHAKE.strength);
    }
  }

  protected override onDraw(time: number): void {
    const gap = Math.min(LONGEST_GAP_SECONDS, (time - this.drawnAt) / 1_000);
    if (this.isPlaying) this.playedSeconds += gap * this.playback.speed;
    this.drawnAt = time;
  }
}

import Phaser from "phaser";
import type { ActorView, Frame, WorldEvent } from "../core/frame.ts";
import type { GridStatus } from "../core/grid_world.ts";
import type { Report } from "../runs/messages.ts";
import type { Playback } from "../runs/playback.ts";
import { ActorSprite } from "./actor_sprite.ts";
import { borrowsPicture, ownBackgroundOf, pictureUrl, wardrobeOf } from "./art.ts";
import { Background } from "./background.ts";
import { Cast } from "./cast.ts";
import { drawChequer } from "./chequer.ts";
import { type Area, CELL, type CloseUp, cornersAround, type Point } from "./geometry.ts";
import { Lens } from "./lens.ts";
import { NameTags } from "./name_tags.ts";
import { type Attention, Spotlight } from "./spotlight.ts";
import { allPainted, textureFor } from "./textures.ts";

const ORIGIN = { x: 0, y: 0 };
const CLOSE_UP_MARGIN = CELL * 0.8;
/** Drawing goes on this long after the last change, so that a run of changes does not stutter. */
const SETTLE_MILLISECONDS = 120;

/**
 * Draws the frames of any world: each actor by its class's name and its place. It holds no rule,
 * and a subclass gives one world a look of its own.
 */
export class WorldScene<Status = unknown> extends Phaser.Scene {
  /** True when the user has asked their system for less motion. */
  readonly prefersStillness: boolean = matchMedia("(prefers-reduced-motion: reduce)").matches;
  readonly cast: Cast = new Cast((view) => this.createSprite(view));
  readonly lens: Lens = new Lens(this);
  /** From 0 to 1, how far the screen has come from the last frame to this one. */
  progress = 1;
  /** The frame on show. It is set before any hook is called. */
  protected frame!: Frame<Status>;
  protected readonly background: Background = new Background(this);
  /** How far the screen had come when the frame on show arrived. Sprites glide on from there. */
  protected progressAtLastFrame = 1;
  private readonly nameTags = new NameTags(this);
  private readonly textureKeys = new Map<string, string>();
  private attention: Attention = {};
  private closeUp: CloseUp | undefined;
  private roamed: CloseUp = [ORIGIN, ORIGIN];
  private spotlight: Spotlight | undefined;
  private shownAt = 0;
  private duration = 0;
  private restAt = 0;

  /** `tileSize` is how much of the world's `x` and `y` one picture covers. */
  constructor(
    protected readonly playback: Playback<Status>,
    private readonly tileSize: number = 1,
  ) {
    super({ plugins: ["TweenManager"] });
  }

  /**
   * The part of the scene that the camera fits on screen: a grid, or else everywhere that anyone
   * has been. Call `refit` when it changes.
   */
  protected get area(): Area {
    const grid = gridOf(this.frame.status);
    if (grid === undefined) return this.areaAround(this.roamed);
    return this.areaAround([ORIGIN, { x: grid.width - 1, y: grid.height - 1 }]);
  }

  /** The class of a learner's world. Empty in one of ours. */
  protected get worldName(): string {
    return this.playback.spec.ownWorld?.className ?? "";
  }

  /** True while pictures cost so much that each frame must get just one, with no glide. */
  protected get isHurried(): boolean {
    return false;
  }

  /** Whether it is in a game and has a frame to show. */
  get isReady(): boolean {
    return this.spotlight !== undefined && this.frame !== undefined;
  }

  /** Phaser calls this once, when the scene starts. */
  create(): void {
    this.spotlight = new Spotlight(this);
    const stopListening = this.playback.onReport((report, duration) => this.show(report, duration));
    this.events.once(Phaser.Scenes.Events.DESTROY, () => {
      stopListening();
      this.spotlight = undefined;
    });
    if (this.playback.report) this.show(this.playback.report, 0);
  }

  /** Phaser calls this before it draws each picture. */
  override update(): void {
    const now = performance.now();
    if (this.isReady) {
      this.progress = this.progressAt(now);
      this.cast.draw(this.progress, now);
      this.onDraw(now);
      this.nameTags.draw();
      this.spotlight!.draw(this.attention, (actor) => this.cast.placeOf(actor));
    }
    // With nothing moving there is nothing to draw, so a paused scene costs no battery.
    const isAtRest = now > this.restAt || this.isReady && this.isHurried;
    if (isAtRest && this.tweens.tweens.length === 0) this.game.loop.sleep();
  }

  /** Keeps the scene drawing for a while. Call it after any change that no frame brought. */
  stir(milliseconds = 0): void {
    // Waiting for the art spares the user a frame with holes in it.
    void allPainted().then(() => {
      if (this.spotlight === undefined) return;
      this.restAt = Math.max(this.restAt, performance.now() + milliseconds + SETTLE_MILLISECONDS);
      this.game.loop.wake();
    });
  }

  /** Points the camera at `area`. */
  refit(): void {
    if (!this.isReady) return;
    this.lens.fit(this.closeUp ? this.areaAround(this.closeUp) : this.area);
    this.stir();
  }

  /** Keeps the camera on one part of the world, as a lesson does to make a few actors large. */
  closeUpOn(corners: CloseUp | undefined): this {
    this.closeUp = corners;
    this.refit();
    return this;
  }

  /** Changes who is ringed. What it leaves out stays as it was. */
  attend(attention: Attention): void {
    this.attention = { ...this.attention, ...attention };
    this.stir();
  }

  /** The middle of a place in the world, in scene pixels. */
  toScene({ x, y }: Point): Point {
    return { x: (x / this.tileSize + 0.5) * CELL, y: (y / this.tileSize + 0.5) * CELL };
  }

  /** The square, tile or cell that a point of the scene lies in. */
  toWorld({ x, y }: Point): Point {
    return { x: Math.floor(x / CELL) * this.tileSize, y: Math.floor(y / CELL) * this.tileSize };
  }

  /** What the scene shows, as an image address, once it has come to rest. */
  async photograph(): Promise<string> {
    do {
      await allPainted();
      await new Promise((resolve) => setTimeout(resolve, SETTLE_MILLISECONDS));
    } while (!this.isReady || this.game.loop.running);
    return new Promise((resolve) => {
      // A WebGL canvas can be read only straight after it is drawn.
      this.game.events.once(
        Phaser.Core.Events.POST_RENDER,
        () => resolve(this.game.canvas.toDataURL()),
      );
      this.stir();
    });
  }

  textureOf(name: string, isStretched = false): string {
    const id = `${name} ${isStretched}`;
    if (!this.textureKeys.has(id)) {
      const url = pictureUrl(name, wardrobeOf(this.playback));
      this.textureKeys.set(id, textureFor(this.textures, url, isStretched));
    }
    return this.textureKeys.get(id)!;
  }

  /** Called once, before the first frame is shown. */
  protected drawGround(): void {
    const grid = gridOf(this.frame.status);
    if (grid !== undefined) {
      drawChequer(this, grid.width / this.tileSize, grid.height / this.tileSize);
    }
  }

  /** Called once, after the ground is drawn. A grid wears the picture that is named after its class. */
  protected drawBackground(): void {
    const [grid, wardrobe] = [gridOf(this.frame.status), wardrobeOf(this.playback)];
    const name = ownBackgroundOf(this.worldName, wardrobe);
    if (grid && name) this.background.show(pictureUrl(name, wardrobe), grid);
  }

  protected createSprite(view: ActorView): ActorSprite {
    return new ActorSprite(this, view);
  }

  /** Called for each event, when newcomers have their sprites and the departed still have theirs. */
  protected onEvent(_event: WorldEvent, _duration: number): void {}

  /** Called last for each frame. Unless it is overridden, the camera keeps everyone in view. */
  protected onFrame(_jumped: boolean, _duration: number): void {
    const { width, height } = this.area;
    this.roamed = cornersAround([...this.roamed, ...this.frame.actors]);
    if (this.area.width !== width || this.area.height !== height) this.refit();
  }

  /** Called for every picture on screen, after the sprites have moved. */
  protected onDraw(_time: number): void {}

  private show(report: Report<Status>, duration: number): void {
    const isFirst = this.frame === undefined;
    const jumped = report.jumped || isFirst;
    const now = performance.now();
    if (this.frame?.tick !== report.frame.tick) this.cast.forgetDeparted();
    this.frame = report.frame;
    if (isFirst) {
      this.drawGround();
      this.drawBackground();
      this.refit();
    }
    this.progressAtLastFrame = this.progress = this.progressAt(now);
    this.cast.aim(this.frame.actors, jumped);
    this.shownAt = now;
    this.duration = jumped || this.isHurried ? 0 : duration;
    this.progress = 0;
    if (!jumped) { for (const event of this.frame.events) this.onEvent(event, duration); }
    for (const departed of this.cast.keepOnly(this.frame.actors)) {
      if (jumped || this.prefersStillness) departed.destroy();
      else departed.leave(duration);
    }
    const pictures = Map.groupBy(
      this.cast.all,
      ({ picture }) => picture.visible ? picture.shown : "",
    );
    const wardrobe = wardrobeOf(this.playback);
    this.nameTags.attachTo(
      [...pictures].flatMap(([name, sprites]) =>
        name && borrowsPicture(name, wardrobe) ? sprites : []
      ),
    );
    this.onFrame(jumped, duration);
    this.stir(duration);
  }

  private areaAround(corners: CloseUp): Area {
    const [from, to] = corners.map((corner) => this.toScene(corner));
    const [width, height] = [
      to.x - from.x + 2 * CLOSE_UP_MARGIN,
      to.y - from.y + 2 * CLOSE_UP_MARGIN,
    ];
    return { x: from.x - CLOSE_UP_MARGIN, y: from.y - CLOSE_UP_MARGIN, width, height };
  }

  private progressAt(time: number): number {
    return this.duration > 0 ? Math.min(1, (time - this.shownAt) / this.duration) : 1;
  }
}

/** A world is a grid if its status has a width and a height, as a `GridWorld`'s does. */
function gridOf(status: unknown): GridStatus | undefined {
  const { width = 0, height = 0 } = (status ?? {}) as Partial<GridStatus>;
  return width > 0 && height > 0 ? { width, height } : undefined;
}

import Phaser from "phaser";
import type { ActorView } from "../../core/frame.ts";
import type { GameStatus } from "../../worlds/arcade/mod.ts";
import { type CameraStatus, viewOf } from "../../worlds/arcade/status.ts";
import { backgroundUrl, wardrobeOf } from "../art.ts";
import "../gallery.ts";
import { type Area, between, CELL, Depth, distance, type Point } from "../geometry.ts";
import { isBox } from "../sides.ts";
import { WorldScene } from "../world_scene.ts";
import { GameSprite, LONGEST_GLIDE } from "./game_sprite.ts";
import { Outlines } from "./outlines.ts";
import { Overhangs } from "./overhangs.ts";

export const GAME_SURROUND = 0x2b2238;
/** With no graphics card, drawing more sprites than this takes longer than a tick. */
const THRONG = 250;
const EFFECT_MILLISECONDS = 250;
/** How far a shake moves the picture, as a share of its width. */
const SHAKE_STRENGTH = 0.012;

/** A learner's game on screen. */
export class GameScene extends WorldScene<GameStatus> {
  /** The background that the game had named when it was last drawn. */
  private named: string | undefined;
  /** The game's camera in the frame on show, and where its corner is gliding from. */
  private view: CameraStatus | undefined;
  private cornerBefore: Point = { x: 0, y: 0 };
  private surround!: Phaser.GameObjects.Graphics;
  private outlines!: Outlines;
  private overhangs!: Overhangs;
  private showsOutlines = false;

  protected override get area(): Area {
    const { x, y, width, height } = viewOf(this.frame.status);
    return { x: x * CELL, y: y * CELL, width: width * CELL, height: height * CELL };
  }

  protected override get isHurried(): boolean {
    return this.game.renderer.type === Phaser.CANVAS && this.frame.actors.length > THRONG;
  }

  /** The exact spot of the game under a point of the scene. */
  toSpot({ x, y }: Point): Point {
    return { x: x / CELL - 0.5, y: y / CELL - 0.5 };
  }

  showOutlines(isOn: boolean): void {
    this.showsOutlines = isOn;
    this.stir();
  }

  /** A frame round the game hides whatever is out of view. */
  protected override drawGround(): void {
    const { width, height } = this.area;
    const far = 4 * Math.max(width, height);
    this.outlines = new Outlines(this);
    this.overhangs = new Overhangs(this);
    this.surround = this.add.graphics().setDepth(Depth.EFFECTS - 1).fillStyle(GAME_SURROUND)
      .fillRect(-far, -far, 3 * far, far).fillRect(-far, height, 3 * far, far)
      .fillRect(-far, -far, far, 3 * far).fillRect(width, -far, far, 3 * far);
  }

  protected override createSprite(view: ActorView): GameSprite {
    // A picture that was first painted in the middle of an animation would be blank for a moment.
    for (const name of Object.keys(this.playback.spec.pictures ?? {})) {
      if (name.startsWith(`${view.kind}_`)) this.textureOf(name, isBox(view));
    }
    return new GameSprite(this, view);
  }

  protected override onFrame(jumped: boolean): void {
    this.aimCamera(jumped);
    if (this.frame.status.background !== this.named) this.drawBackground();
    const { context } = this.game;
    if (context instanceof CanvasRenderingContext2D) {
      context.imageSmoothingQuality = this.isHurried ? "low" : "medium";
    }
  }

  protected override onDraw(): void {
    const { area, cornerBefore, progress } = this;
    if (this.frame.status.camera !== undefined) {
      const x = between(cornerBefore.x, area.x, progress);
      const y = between(cornerBefore.y, area.y, progress);
      this.cameras.main.centerOn(x + area.width / 2, y + area.height / 2);
      this.surround.setPosition(x, y);
      this.background.moveTo({ x, y });
    }
    const { status } = this.frame;
    const sprites = this.showsOutlines || status.edges === "wrap"
      ? this.cast.all as GameSprite[]
      : [];
    const overhangs = this.overhangs.draw(status.edges === "wrap" ? sprites : [], status);
    this.outlines.draw(
      this.showsOutlines ? [...sprites.flatMap(({ outline }) => outline ?? []), ...overhangs] : [],
    );
  }

  protected override drawBackground(): void {
    const { status } = this.frame;
    this.named = status.background;
    this.background.show(
      backgroundUrl(this.named, this.worldName, wardrobeOf(this.playback)),
      viewOf(status),
    );
  }

  /** The camera glides as the sprites do, so that the one that it follows does not tremble. */
  private aimCamera(jumped: boolean): void {
    const [before, view] = [this.view, viewOf(this.frame.status)];
    this.view = view;
    const isJump = jumped || distance(this.surround, this.area) > LONGEST_GLIDE;
    this.cornerBefore = isJump ? this.area : this.cornerAtLastFrame(before!);
    if (jumped || this.prefersStillness || before === undefined) return;
    const camera = this.cameras.main;
    // Phaser multiplies a shake by the zoom twice, which would hide it on a small screen.
    if (view.shakes > before.shakes) {
      camera.shake(EFFECT_MILLISECONDS, SHAKE_STRENGTH / camera.zoom ** 2);
    }
    if (view.flashes > before.flashes) camera.flash(EFFECT_MILLISECONDS);
    if (camera.shakeEffect.isRunning || camera.flashEffect.isRunning) {
      this.stir(EFFECT_MILLISECONDS);
    }
  }

  private cornerAtLastFrame({ x, y }: CameraStatus): Point {
    const { cornerBefore, progressAtLastFrame } = this;
    return {
      x: between(cornerBefore.x, x * CELL, progressAtLastFrame),
      y: between(cornerBefore.y, y * CELL, progressAtLastFrame),
    };
  }
}

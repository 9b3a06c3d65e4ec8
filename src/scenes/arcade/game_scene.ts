import Phaser from "phaser";
import type { ActorView } from "../../core/frame.ts";
import type { GameStatus } from "../../worlds/arcade/mod.ts";
import { backgroundUrl, wardrobeOf } from "../art.ts";
import "../gallery.ts";
import { type Area, CELL, Depth, type Point } from "../geometry.ts";
import { WorldScene } from "../world_scene.ts";
import { GameSprite } from "./game_sprite.ts";

export const GAME_SURROUND = 0x2b2238;
/** With no graphics card, drawing more sprites than this takes longer than a tick. */
const THRONG = 250;

/** A learner's game on screen. */
export class GameScene extends WorldScene<GameStatus> {
  /** The background that the game had named when it was last drawn. */
  private named: string | undefined;

  protected override get area(): Area {
    const { width, height } = this.frame.status;
    return { x: 0, y: 0, width: width * CELL, height: height * CELL };
  }

  protected override get isHurried(): boolean {
    return this.game.renderer.type === Phaser.CANVAS && this.frame.actors.length > THRONG;
  }

  /** The exact spot of the game under a point of the scene. */
  toSpot({ x, y }: Point): Point {
    return { x: x / CELL - 0.5, y: y / CELL - 0.5 };
  }

  /** A frame round the game hides whatever has gone over an edge. */
  protected override drawGround(): void {
    const { width, height } = this.area;
    const far = 4 * Math.max(width, height);
    this.add.graphics().setDepth(Depth.EFFECTS - 1).fillStyle(GAME_SURROUND)
      .fillRect(-far, -far, 3 * far, far).fillRect(-far, height, 3 * far, far)
      .fillRect(-far, -far, far, 3 * far).fillRect(width, -far, far, 3 * far);
  }

  protected override createSprite(view: ActorView): GameSprite {
    return new GameSprite(this, view);
  }

  protected override onFrame(): void {
    if (this.frame.status.background !== this.named) this.drawBackground();
    const { context } = this.game;
    if (context instanceof CanvasRenderingContext2D) {
      context.imageSmoothingQuality = this.isHurried ? "low" : "medium";
    }
  }

  protected override drawBackground(): void {
    const { status } = this.frame;
    this.named = status.background;
    this.background.show(
      backgroundUrl(this.named, this.worldName, wardrobeOf(this.playback)),
      status,
    );
  }
}

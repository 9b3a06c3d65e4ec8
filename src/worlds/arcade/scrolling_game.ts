import type { Actor } from "../../core/actor.ts";
import { acrossEdges } from "../../core/collision/wrapping.ts";
import { Camera } from "./camera.ts";
import { Game } from "./game.ts";
import type { Spot } from "./sprite.ts";
import type { GameStatus } from "./status.ts";

/** A frame includes this many squares beyond the screen, so that a sprite glides into view. */
const MARGIN = 2;

/** A game that is larger than the screen. Its camera shows one part of it. */
export abstract class ScrollingGame extends Game {
  readonly camera: Camera;

  constructor(
    seed: number,
    width: number = 48,
    height: number = 12,
    screenWidth: number = 16,
    screenHeight: number = 12,
  ) {
    super(seed, width, height);
    this.camera = new Camera(Math.min(screenWidth, width), Math.min(screenHeight, height), this);
  }

  override get status(): GameStatus {
    return { ...super.status, camera: this.camera.status };
  }

  protected override letActorsAct(): void {
    super.letActorsAct();
    this.camera.moveToTarget();
  }

  protected override engineOnScreen({ x, y }: Spot): Spot {
    return { x: x - this.camera.x, y: y - this.camera.y };
  }

  protected override engineActorsToShow(): Actor[] {
    const { x, y, width, height } = this.camera;
    const map = this.engineMap;
    const view = { left: x, top: y, right: x + width, bottom: y + height, margin: MARGIN };
    const overhanging = acrossEdges(map, view).map(({ body }) => body);
    const bodies = new Set([...map.within(view), ...overhanging, ...map.onScreen]);
    return [...bodies].map(({ owner }) => owner).sort((a, b) => a.id - b.id);
  }
}

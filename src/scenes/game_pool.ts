import Phaser from "phaser";
import type { WorldScene } from "./world_scene.ts";

const SCENE_KEY = "world";
/** Denser canvases than this cost more than an eye can see. */
const MAX_PIXEL_RATIO = 2.5;

/** Lends Phaser games again and again: browsers allow few WebGL contexts, and Phaser leaks listeners. */
class GamePool {
  private readonly idle: Promise<Phaser.Game>[] = [];

  /** Shows a scene in an element, at the screen's full sharpness. Gives the function that ends it. */
  show(scene: WorldScene, host: HTMLElement): () => void {
    const lent = this.idle.pop() ?? bootGame(host);
    let clearUp: (() => void) | undefined;
    let isEnded = false;
    void lent.then((game) => {
      if (!isEnded) clearUp = startScene(game, scene, host);
    });
    return () => {
      isEnded = true;
      clearUp?.();
      this.idle.push(lent);
    };
  }
}

export const gamePool: GamePool = new GamePool();

function startScene(game: Phaser.Game, scene: WorldScene, host: HTMLElement): () => void {
  const fit = (): void => {
    const { width, height } = pixelsOf(host);
    if (width !== game.scale.width || height !== game.scale.height) {
      game.scale.resize(width, height);
    }
    if (game.renderer.type === Phaser.CANVAS) smoothen(game);
    scene.refit();
  };
  const redraw = (): void => scene.stir();
  const sizes = new ResizeObserver(fit);
  host.append(game.canvas);
  fit();
  sizes.observe(host);
  game.canvas.addEventListener("webglcontextrestored", redraw);
  // Given a scene object, Phaser files it under the key in its settings, not the one passed here.
  scene.sys.settings.key = SCENE_KEY;
  game.scene.add(SCENE_KEY, scene, true);
  // The scene wakes it when it has something to draw.
  game.loop.sleep();
  return () => {
    sizes.disconnect();
    game.canvas.removeEventListener("webglcontextrestored", redraw);
    game.scene.remove(SCENE_KEY);
    game.loop.sleep();
    game.canvas.remove();
  };
}

/** Resizing a canvas resets how well it shrinks pictures. */
function smoothen(game: Phaser.Game): void {
  (game.context as CanvasRenderingContext2D).imageSmoothingQuality = "medium";
}

function pixelsOf({ clientWidth, clientHeight }: HTMLElement): { width: number; height: number } {
  const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
  const [width, height] = [clientWidth, clientHeight].map((length) =>
    Math.max(1, Math.round(length * ratio))
  );
  return { width, height };
}

/** Where WebGL is only emulated, the plain canvas is several times faster. */
function hasGraphicsCard(): boolean {
  const context = document.createElement("canvas").getContext("webgl", {
    failIfMajorPerformanceCaveat: true,
  });
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

function bootGame(host: HTMLElement): Promise<Phaser.Game> {
  return new Promise((resolve) => {
    new Phaser.Game({
      type: hasGraphicsCard() ? Phaser.WEBGL : Phaser.CANVAS,
      ...pixelsOf(host),
      parent: document.createElement("div"),
      transparent: true,
      banner: false,
      autoFocus: false,
      audio: { noAudio: true },
      // The page handles input: Phaser's swallows typed spaces and misses when the canvas moves.
      input: { keyboard: false, mouse: false, touch: false, gamepad: false, windowEvents: false },
      scale: { mode: Phaser.Scale.NONE, expandParent: false },
      render: { mipmapFilter: "LINEAR_MIPMAP_LINEAR" },
      callbacks: { postBoot: resolve },
    });
  });
}

// Runs in the browser: see drawing.ts.
import Phaser from "phaser";
import type { Connection } from "../src/runs/messages.ts";
import { Playback } from "../src/runs/playback.ts";
import { ShadowLifeScene } from "../src/scenes/shadowlife/shadow_life_scene.ts";
import { buildShadowLife, type ShadowLifeStatus, TILE_SIZE } from "../src/worlds/shadowlife/mod.ts";
import type { Times } from "./benchmark.ts";

const WALKERS = 2_000;
const WALKERS_PER_ROW = 60;
const SIZE = { width: 1_000, height: 600 };
/** At 4 ticks and 60 pictures a second. */
const PICTURES_PER_TICK = 15;
const PICTURE_MILLISECONDS = 1_000 / 60;
/** Longer than any round, so that every walker is under way in every picture. */
const TICK_LENGTH = 10_000;
const ROUNDS = 8;
const TEXTURE_WAIT = 500;

/** The time that a picture takes in script, and until its pixels are there. */
export interface DrawingTimes {
  readonly script: Times;
  readonly whole: Times;
}

/** Phaser alone, moving copies of another scene's pictures. */
class BareScene extends Phaser.Scene {
  private pictures: Phaser.GameObjects.Image[] = [];

  constructor(private readonly model: Phaser.Scene) {
    super("bare");
  }

  create(): void {
    const { zoom, midPoint } = this.model.cameras.main;
    this.cameras.main.setZoom(zoom).centerOn(midPoint.x, midPoint.y);
    this.pictures = (this.model.children.list as Phaser.GameObjects.Image[])
      .filter(({ texture }) => ["Gatherer", "Thief"].includes(texture?.key))
      .map(({ x, y, texture, scale }) => this.add.image(x, y, texture.key).setScale(scale));
    if (this.pictures.length !== WALKERS) throw new Error(`Expected ${WALKERS} pictures to copy.`);
  }

  override update(time: number): void {
    const sway = Math.sin(time);
    for (const picture of this.pictures) picture.setPosition(picture.x + sway, picture.y - sway);
  }
}

/** Walkers that pace to and fro in view. The frames are made beforehand, as a worker would. */
function pacingPlayback(): Playback<ShadowLifeStatus> {
  const rows = Array.from({ length: WALKERS }, (_, index) => ({
    kind: index % 2 === 0 ? "Gatherer" : "Thief",
    x: (index % WALKERS_PER_ROW) * TILE_SIZE,
    y: Math.floor(index / WALKERS_PER_ROW) * TILE_SIZE,
  }));
  const world = buildShadowLife({ rows });
  const frames = [world.frame()];
  world.tick();
  frames.push(world.frame());
  let tick = 0;
  const rest = { jumped: false, horizon: 0, isAltered: false, kinds: [], guests: {} };
  const connection: Connection = {
    send: () =>
      Promise.resolve({ report: { ...rest, frame: { ...frames[tick % 2], tick: tick++ } } }),
    close: () => {},
  };
  return new Playback({ world: "shadowlife", seed: 0 }, 1, () => connection);
}

async function timeOneTick(game: Phaser.Game, takeFrame: () => unknown): Promise<number[]> {
  const { gl } = game.renderer as Phaser.Renderer.WebGL.WebGLRenderer;
  const start = performance.now();
  await takeFrame();
  let script = performance.now() - start;
  for (let picture = 0; picture < PICTURES_PER_TICK; picture++) {
    const before = performance.now();
    game.step(before, PICTURE_MILLISECONDS);
    script += performance.now() - before;
    // Reading a pixel waits until everything is drawn.
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  }
  return [script, performance.now() - start].map((time) => time / PICTURES_PER_TICK);
}

async function timeDrawing(): Promise<DrawingTimes> {
  const playback = pacingPlayback();
  const ours = new ShadowLifeScene(playback);
  const render = { mipmapFilter: "LINEAR_MIPMAP_LINEAR" };
  const game = new Phaser.Game({ type: Phaser.WEBGL, ...SIZE, render, banner: false, scene: ours });
  await new Promise((resolve) => setTimeout(resolve, TEXTURE_WAIT));
  const bare = game.scene.add("bare", new BareScene(ours), true)!;
  // From here on only this file asks for pictures.
  game.loop.sleep();
  game.loop.wake = () => {};
  const best = [[Infinity, Infinity], [Infinity, Infinity]];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, [awake, asleep]] of [[ours, bare], [bare, ours]].entries()) {
      asleep.sys.sleep();
      awake.sys.wake();
      const times = await timeOneTick(
        game,
        () => awake === ours && playback.advance(1, TICK_LENGTH),
      );
      best[index] = best[index].map((time, at) => Math.min(time, times[at]));
    }
  }
  const [script, whole] = best[0].map((subject, at) => ({ subject, baseline: best[1][at] }));
  return { script, whole };
}

Object.assign(globalThis, { timeDrawing });

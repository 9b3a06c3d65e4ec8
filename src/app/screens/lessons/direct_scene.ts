import type { Scene } from "../../../course/lesson.ts";
import { commandsFor, idOf, watchFor } from "../../../course/staging.ts";
import type { Playback } from "../../../runs/playback.ts";
import { type CloseUp, cornersAround, type Point } from "../../../scenes/geometry.ts";
import type { WorldScene } from "../../../scenes/world_scene.ts";
import type { ShadowLifeSettings } from "../../../worlds/shadowlife/recipe.ts";
import { TILE_SIZE } from "../../../worlds/shadowlife/tile.ts";

/** Room for a walker to stand beside the outermost fixture. */
const SHADOWLIFE_MARGIN = TILE_SIZE / 4;

/** The scene's own view. ShadowLife has no edge, so without one it is the tiles that are in use. */
export function closeUpOf({ view, spec }: Scene): CloseUp | undefined {
  if (view) return [{ x: view[0], y: view[1] }, { x: view[2], y: view[3] }];
  const { rows = [] } = (spec.settings ?? {}) as ShadowLifeSettings;
  if (rows.length === 0) return undefined;
  const corner = (edge: typeof Math.min, margin: number): Point => ({
    x: edge(...rows.map(({ x }) => x)) + margin,
    y: edge(...rows.map(({ y }) => y)) + margin,
  });
  return [corner(Math.min, -SHADOWLIFE_MARGIN), corner(Math.max, SHADOWLIFE_MARGIN)];
}

/** The same, widened to hold every actor: on paper, nobody walks back into view. */
export function closeUpOnAll(scene: Scene, actors: readonly Point[]): CloseUp | undefined {
  const closeUp = closeUpOf(scene);
  if (closeUp === undefined || actors.length === 0) return closeUp;
  const margin = scene.spec.world === "shadowlife" ? SHADOWLIFE_MARGIN : 0;
  const [first, last] = cornersAround(actors);
  return cornersAround([
    ...closeUp,
    { x: first.x - margin, y: first.y - margin },
    { x: last.x + margin, y: last.y + margin },
  ]);
}

/** Brings a fresh run to where a step opens, and rings the actors that the step is about. */
export async function openScene(
  scene: Scene,
  playback: Playback,
  shown: WorldScene,
): Promise<void> {
  await playback.started;
  if (scene.skip > 0) await playback.seek(scene.skip);
  const named = [...scene.highlight, ...scene.follow && !scene.xray ? [scene.follow] : []];
  const actors = playback.frame?.actors ?? [];
  shown.attend({
    highlighted: named.flatMap((name) => idOf(name, actors) ?? []),
    followed: watchFor(scene, actors)?.follow,
  });
}

/** Turns on the step's X-ray and does what it does by hand. */
export async function beginScene(scene: Scene, playback: Playback): Promise<void> {
  const actors = playback.frame?.actors ?? [];
  if (scene.xray) await playback.watch(watchFor(scene, actors));
  for (const command of commandsFor(scene, actors)) await playback.command(command);
}

import type { Scene } from "../../course/lesson.ts";
import { commandsFor, idOf, watchFor } from "../../course/staging.ts";
import type { Player } from "../../runs/player.ts";
import type { CloseUp } from "../../scenes/geometry.ts";
import type { WorldScene } from "../../scenes/world_scene.ts";

export function closeUpOf({ view }: Scene): CloseUp | undefined {
  return view && [{ x: view[0], y: view[1] }, { x: view[2], y: view[3] }];
}

/** Brings a fresh run to where a step opens, and rings the actors that the step is about. */
export async function openScene(scene: Scene, player: Player, shown: WorldScene): Promise<void> {
  await player.started;
  if (scene.skip > 0) await player.seek(scene.skip);
  const named = [...scene.highlight, ...scene.follow && !scene.xray ? [scene.follow] : []];
  const actors = player.frame?.actors ?? [];
  shown.attend({
    highlighted: named.flatMap((name) => idOf(name, actors) ?? []),
    followed: watchFor(scene, actors)?.follow,
  });
}

/** Turns on the step's X-ray and does what it does by hand. */
export async function beginScene(scene: Scene, player: Player): Promise<void> {
  const actors = player.frame?.actors ?? [];
  if (scene.xray) await player.watch(watchFor(scene, actors));
  for (const command of commandsFor(scene, actors)) await player.command(command);
}

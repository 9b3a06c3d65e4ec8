import type { ActorView } from "../core/frame.ts";
import type { Watch } from "../runs/messages.ts";
import type { Command } from "../runs/run_spec.ts";
import type { ActorName, Scene } from "./lesson.ts";

// What the page and the tests both do to play a scene, so that the tests check what a class sees.

/** The id of a named actor among those present, or undefined. */
export function idOf(
  { kind, id }: ActorName,
  actors: readonly Pick<ActorView, "id" | "kind">[],
): number | undefined {
  const matching = actors.filter((actor) => actor.kind === kind && (id ?? actor.id) === actor.id);
  return matching.length > 0 ? Math.min(...matching.map((actor) => actor.id)) : undefined;
}

/** What the X-ray watches in a scene, or undefined if it stays off. */
export function watchFor(scene: Scene, actors: readonly ActorView[]): Watch | undefined {
  if (scene.xray === undefined) return undefined;
  const followed = scene.follow ?? scene.call?.receiver;
  return {
    follow: followed && idOf(followed, actors),
    breakOn: scene.breakOn ? [scene.breakOn] : [],
  };
}

/** What is done by hand before a scene's ticks are played. */
export function commandsFor({ make, call }: Scene, actors: readonly ActorView[]): Command[] {
  const commands: Command[] = make ? [{ type: "create", ...make }] : [];
  if (call === undefined) return commands;
  const args = call.args.map((arg) =>
    typeof arg === "object" ? { actor: idOf(arg, actors) ?? 0 } : arg
  );
  return [...commands, {
    type: "call",
    actor: idOf(call.receiver, actors) ?? 0,
    method: call.method,
    args,
  }];
}

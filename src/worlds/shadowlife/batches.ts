import type { Actor } from "../../core/actor.ts";
import type { Kind } from "../../core/recipe.ts";

/**
 * Makes actors ahead of need, all of one kind before the next. Objects made together lie together
 * in memory, so a large world's walkers are not strewn among its scenery and a tick reads less.
 */
export function makeInBatches(wanted: readonly Kind[]): Map<Kind, Iterator<Actor, undefined>> {
  const counts = new Map<Kind, number>();
  for (const kind of wanted) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  const batches = new Map<Kind, Iterator<Actor, undefined>>();
  for (const [kind, length] of counts) {
    batches.set(kind, Array.from({ length }, () => new kind()).values());
  }
  return batches;
}

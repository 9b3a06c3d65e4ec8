import type { Actor } from "./actor.ts";
import type { Kind } from "./recipe.ts";

const trusted = new WeakSet<object>();

/**
 * Promises that these very classes hold no surprise for a map: they assign nobody's `x` or `y`
 * behind its back, and one that stays put never starts to block its tile. Maps then
 * watch them less closely, which is quicker. The promise does not cover their subclasses.
 */
export function vouchFor(kinds: readonly Kind[]): void {
  for (const kind of kinds) trusted.add(kind);
}

export function isTrusted(actor: Actor): boolean {
  return trusted.has(actor.constructor);
}

/**
 * Makes an object of each class in a list, and hands them over in order. Those of trusted classes
 * are made ahead, class by class: objects made together lie together in memory, so a large world's
 * walkers are not strewn among its scenery. Any other class may notice when it is made.
 */
export function makeEach(kinds: readonly Kind[], use: (actor: Actor, index: number) => void): void {
  const batches = new Map<Kind, Actor[]>();
  for (const kind of new Set(kinds)) {
    if (!trusted.has(kind)) continue;
    batches.set(kind, kinds.filter((it) => it === kind).map(() => new kind()).reverse());
  }
  kinds.forEach((kind, index) => use(batches.get(kind)?.pop() ?? new kind(), index));
}

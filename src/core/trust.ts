import type { Actor } from "./actor.ts";
import type { Kind } from "./recipe.ts";

const trusted = new WeakSet<object>();

/**
 * Promises that these very classes hold no surprise for a map: they assign nobody's `x` or `y`
 * behind its back, and one that stays put never changes its answer to the map's test. Maps then
 * watch them less closely, which is quicker. The promise does not cover their subclasses.
 */
export function vouchFor(kinds: readonly Kind[]): void {
  for (const kind of kinds) trusted.add(kind);
}

export function isTrusted(actor: Actor): boolean {
  return trusted.has(actor.constructor);
}

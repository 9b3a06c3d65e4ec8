import { MAX_SEED } from "../../core/random.ts";
import type { Flags } from "./flags.ts";

/** The seed that `--seed` gives, or else a random one. */
export function seedFrom(flags: Flags): number {
  return flags.whole("seed", 0, MAX_SEED) ?? crypto.getRandomValues(new Uint32Array(1))[0];
}

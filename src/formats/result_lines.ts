import { withCommas } from "../core/with_commas.ts";
import { MAX_WALKERS, type ShadowLifeStatus } from "../worlds/shadowlife/shadow_life.ts";

export const OVERCROWDED = `Stopped: more than ${withCommas(MAX_WALKERS)} walkers at once.`;

/** The result of a run that halted or timed out, in the exact words that teachers compare. */
export function resultLines(ticks: number, { outcome, piles }: ShadowLifeStatus): string[] {
  return outcome === "halted" ? [`${ticks} ticks`, ...piles.map(String)] : ["Timed out"];
}

import type { Looks } from "../../core/frame.ts";

/** What creatures report. A learner's class may report anything else too. */
export type ForestEvent = "bumped" | "bred" | "transformed" | "died";

/** What creatures show of themselves. */
export interface ForestLooks {
  readonly heading?: string;
  /** Whether a Red will breed at its next step. */
  readonly ready?: boolean;
}

export function forestLooks(creature: { readonly looks: Looks }): ForestLooks {
  return creature.looks;
}

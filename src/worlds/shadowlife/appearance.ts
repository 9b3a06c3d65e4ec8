import type { Looks } from "../../core/frame.ts";

/** What walkers report. A learner's class may report anything else too. */
export type ShadowLifeEvent = "took" | "delivered" | "rested" | "split";

/** What walkers and fixtures show of themselves. */
export interface ShadowLifeLooks {
  readonly heading?: string;
  readonly active?: boolean;
  readonly carrying?: boolean;
  /** Only a thief has this. */
  readonly consuming?: boolean;
  /** How much a tree or a pile holds. */
  readonly fruit?: number;
}

export function shadowLifeLooks(actor: { readonly looks: Looks }): ShadowLifeLooks {
  return actor.looks;
}

import type { Looks } from "../../core/frame.ts";

type UnitEvent = "hurt" | "destroyed";
type PlantEvent = "planted" | "dug" | "fired" | "shone" | "burst";
type ZombieEvent = "arrived" | "bit" | "clanged" | "unarmoured" | "leapt" | "split" | "roared";

/** What the lawn's actors report. A learner's class may report anything else too. */
export type LawnEvent = UnitEvent | PlantEvent | ZombieEvent | "hit" | "collected";

/** What the lawn's actors show of themselves. */
export interface LawnLooks {
  // Plants and zombies.
  readonly side?: "plant" | "zombie";
  readonly health?: number;
  readonly vigour?: number;
  /** The names of its effects, with spaces between. */
  readonly effects?: string;
  /** Which of its class's pictures it wears. */
  readonly costume?: string;
  readonly armour?: number;
  readonly boss?: boolean;
  readonly bouncing?: boolean;
  readonly floating?: boolean;
  // Shots.
  readonly flying?: boolean;
  readonly heading?: string;
  readonly lobbed?: boolean;
  // Sun.
  readonly pickup?: boolean;
  readonly fading?: boolean;
}

export function lawnLooks(actor: { readonly looks: Looks }): LawnLooks {
  return actor.looks;
}

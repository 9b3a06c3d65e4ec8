import type { BurstStyle } from "../burst.ts";
import { CELL } from "../geometry.ts";
import type { LawnEvent } from "../../worlds/lawn/appearance.ts";

/** A picture that flies out, and how. */
export type Spray = readonly [picture: string, style: BurstStyle];

const SPECKS: BurstStyle = { count: 3, size: CELL * 0.14, reach: CELL * 0.3, duration: 280 };
const DIRT: Spray = ["clod", { count: 7, size: CELL * 0.14, reach: CELL * 0.5 }];

/** What flies out at each event. `type Kind` is looked up first, then `type` alone. */
export const SPRAYS: Readonly<Record<string, readonly Spray[]>> = {
  planted: [DIRT],
  dug: [DIRT, ["leaf", { count: 4 }]],
  arrived: [DIRT],
  hit: [["star", SPECKS]],
  "hit FrostSeed": [["snowflake", { ...SPECKS, size: CELL * 0.2 }]],
  bit: [["leaf", { ...SPECKS, count: 2, size: CELL * 0.22 }]],
  unarmoured: [["lid", { count: 1, size: CELL * 0.7, reach: CELL, duration: 700 }]],
  destroyed: [["puff", { count: 5, size: CELL * 0.35, reach: CELL * 0.45 }]],
  split: [["spore", { size: CELL * 0.2 }]],
  collected: [["sparkle", { count: 5, size: CELL * 0.22 }]],
  roared: [["star", { count: 10, reach: CELL * 1.4, duration: 800 }]],
  burst: [
    ["spore", { count: 12, size: CELL * 0.8, reach: CELL * 1.3, duration: 750 }],
    ["puff", { count: 7, size: CELL, reach: CELL * 0.7, duration: 650 }],
    ["sparkle", { count: 9, reach: CELL * 1.8, duration: 750 }],
  ],
} satisfies Partial<Record<LawnEvent | `${LawnEvent} ${string}`, readonly Spray[]>>;

import type { Placement } from "../../../runs/run_spec.ts";

/** A short scene that shows what one kind does. It keeps to lanes 1 to 3 and columns 0 to 5. */
export interface Demonstration {
  readonly cast: readonly Placement[];
  readonly seconds: number;
}

type Part = readonly [kind: string, x: number, y?: number];

const MIDDLE_LANE = 2;
const USUAL_SECONDS = 14;

function scene(seconds: number, ...parts: Part[]): Demonstration {
  return { seconds, cast: parts.map(([kind, x, y = MIDDLE_LANE]) => ({ kind, x, y })) };
}

/** For the kinds that a plain duel would not show off. */
const STAGED: Readonly<Record<string, Demonstration>> = {
  Sunbell: scene(12, ["Sunbell", 2], ["Sunbell", 3, 1], ["Sunbell", 4, 3]),
  Stump: scene(20, ["Stump", 3], ["Shambler", 4.2], ["Shambler", 4.8]),
  Twinpod: scene(9, ["Twinpod", 0], ["Shambler", 5], ["Slinger", 0, 3], ["Shambler", 5, 3]),
  Frostfern: scene(12, ["Frostfern", 0], ["Shambler", 5], ["Slinger", 0, 3], ["Shambler", 5, 3]),
  Chestnut: scene(18, ["Chestnut", 0], ["Shambler", 4.6, 1], ["Shambler", 5.8, 3]),
  Bramble: scene(9, ["Bramble", 3], ["Shambler", 4.2]),
  Puffball: scene(6, ["Puffball", 3], ["Shambler", 4.3], ["Potlid", 4.6, 1], ["Grump", 4.4, 3]),
  Shambler: scene(10, ["Sunbell", 3], ["Shambler", 4.5]),
  Sprinter: scene(7, ["Sprinter", 5.4], ["Shambler", 5.4, 3]),
  Potlid: scene(17, ["Twinpod", 0], ["Potlid", 5.4]),
  Hopper: scene(11, ["Stump", 4], ["Stump", 2], ["Hopper", 5.5]),
  Grump: scene(14, ["Twinpod", 0], ["Stump", 1], ["Grump", 5.5]),
  Drifter: scene(10, ["Slinger", 0], ["Slinger", 0, 3], ["Drifter", 5.5]),
  Splitter: scene(16, ["Twinpod", 0], ["Splitter", 5.5]),
  Groundskeeper: scene(
    36,
    ["Twinpod", 0],
    ["Twinpod", 1],
    ["Twinpod", 2],
    ["Twinpod", 0, 1],
    ["Twinpod", 0, 3],
    ["Puffball", 4],
    ["Puffball", 3],
    ["Groundskeeper", 5.3],
  ),
};

export function demonstrationOf(kind: string, isPlant: boolean): Demonstration {
  const [plant, zombie] = isPlant ? [kind, "Shambler"] : ["Slinger", kind];
  return STAGED[kind] ?? scene(USUAL_SECONDS, [plant, 1], [zombie, 5.4]);
}

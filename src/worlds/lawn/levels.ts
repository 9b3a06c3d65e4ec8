/** One level of the game. Kinds go by the names of their classes. */
export interface LevelRules {
  /** The plant and the zombie that appear here for the first time. */
  readonly introduces: readonly string[];
  readonly startingSun: number;
  readonly waves: number;
  /** The first wave's budget. An ordinary zombie uses up 1. */
  readonly budget: number;
  /** What each wave adds to the budget. */
  readonly growth: number;
  /** What each wave then multiplies it by. */
  readonly compounding: number;
  /** How often each kind is drawn, compared with the others. */
  readonly weights: Readonly<Record<string, number>>;
  /** It leads every tenth wave, and the last. */
  readonly boss?: string;
}

const EVERYONE = {
  Shambler: 5,
  Sprinter: 3,
  Potlid: 4,
  Hopper: 3,
  Grump: 3,
  Drifter: 2,
  Splitter: 3,
};

/** The campaign, and after it the endless mode. Level 1 is first. */
export const LEVEL_RULES: readonly LevelRules[] = [
  {
    introduces: ["Slinger", "Shambler"],
    startingSun: 300,
    waves: 3,
    budget: 1,
    growth: 1,
    compounding: 1,
    weights: { Shambler: 1 },
  },
  {
    introduces: ["Sunbell", "Sprinter"],
    startingSun: 200,
    waves: 5,
    budget: 1,
    growth: 1,
    compounding: 1.08,
    weights: { Shambler: 3, Sprinter: 2 },
  },
  {
    introduces: ["Stump", "Potlid"],
    startingSun: 200,
    waves: 6,
    budget: 1,
    growth: 1.1,
    compounding: 1.12,
    weights: { Shambler: 5, Sprinter: 2, Potlid: 3 },
  },
  {
    introduces: ["Twinpod", "Hopper"],
    startingSun: 200,
    waves: 7,
    budget: 1,
    growth: 1,
    compounding: 1.15,
    weights: { Shambler: 5, Sprinter: 2, Potlid: 3, Hopper: 4 },
  },
  {
    introduces: ["Frostfern", "Grump"],
    startingSun: 250,
    waves: 8,
    budget: 1,
    growth: 1,
    compounding: 1.16,
    weights: { Shambler: 5, Sprinter: 2, Potlid: 2, Hopper: 2, Grump: 4 },
  },
  {
    introduces: ["Chestnut", "Drifter"],
    startingSun: 400,
    waves: 8,
    budget: 1,
    growth: 0.9,
    compounding: 1.17,
    weights: { Shambler: 4, Sprinter: 2, Potlid: 3, Hopper: 2, Grump: 2, Drifter: 5 },
  },
  {
    introduces: ["Bramble", "Splitter"],
    startingSun: 400,
    waves: 9,
    budget: 1,
    growth: 0.9,
    compounding: 1.18,
    weights: { ...EVERYONE, Splitter: 6 },
  },
  {
    introduces: ["Puffball", "Groundskeeper"],
    startingSun: 400,
    waves: 10,
    budget: 1,
    growth: 1,
    compounding: 1.18,
    weights: EVERYONE,
    boss: "Groundskeeper",
  },
  {
    introduces: [],
    startingSun: 400,
    waves: Infinity,
    budget: 1,
    growth: 1,
    compounding: 1.08,
    weights: EVERYONE,
    boss: "Groundskeeper",
  },
];

/** The number of the endless mode, one more than the campaign's last level. */
export const ENDLESS = LEVEL_RULES.length;

/** The level that brings a kind in, or 0 if none does: such a kind is in every level. */
export function debutOf(name: string): number {
  return LEVEL_RULES.findIndex((level) => level.introduces.includes(name)) + 1;
}

/** One level of the game. Kinds go by the names of their classes. */
export interface Level {
  readonly title: string;
  /** A line of advice, shown before the level starts. */
  readonly hint: string;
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
export const LEVELS: readonly Level[] = [
  {
    title: "First Sprouts",
    hint: "Put a Slinger in every lane that a zombie walks down.",
    introduces: ["Slinger", "Shambler"],
    startingSun: 300,
    waves: 3,
    budget: 1,
    growth: 1,
    compounding: 1,
    weights: { Shambler: 1 },
  },
  {
    title: "Morning Bells",
    hint: "Plant Sunbells early, and keep some sun in hand for a Sprinter.",
    introduces: ["Sunbell", "Sprinter"],
    startingSun: 200,
    waves: 5,
    budget: 1,
    growth: 1,
    compounding: 1.08,
    weights: { Shambler: 3, Sprinter: 2 },
  },
  {
    title: "Pots and Pans",
    hint: "A lid takes many hits. A Stump buys your Slingers the time.",
    introduces: ["Stump", "Potlid"],
    startingSun: 200,
    waves: 6,
    budget: 1,
    growth: 1.1,
    compounding: 1.12,
    weights: { Shambler: 5, Sprinter: 2, Potlid: 3 },
  },
  {
    title: "Over the Top",
    hint: "A Hopper leaps only once. Twinpods can stop it before it gets the chance.",
    introduces: ["Twinpod", "Hopper"],
    startingSun: 200,
    waves: 7,
    budget: 1,
    growth: 1,
    compounding: 1.15,
    weights: { Shambler: 5, Sprinter: 2, Potlid: 3, Hopper: 4 },
  },
  {
    title: "Cold Tempers",
    hint: "Hurting a Grump makes it run. One Frostfern in a lane cools it down.",
    introduces: ["Frostfern", "Grump"],
    startingSun: 250,
    waves: 8,
    budget: 1,
    growth: 1,
    compounding: 1.16,
    weights: { Shambler: 5, Sprinter: 2, Potlid: 2, Hopper: 2, Grump: 4 },
  },
  {
    title: "On the Breeze",
    hint: "Drifters look for your weakest lane. A Chestnut covers three.",
    introduces: ["Chestnut", "Drifter"],
    startingSun: 400,
    waves: 8,
    budget: 1,
    growth: 0.9,
    compounding: 1.17,
    weights: { Shambler: 4, Sprinter: 2, Potlid: 3, Hopper: 2, Grump: 2, Drifter: 5 },
  },
  {
    title: "Double Trouble",
    hint: "Every Splitter is three zombies. Let the Crawlers bite a Bramble.",
    introduces: ["Bramble", "Splitter"],
    startingSun: 400,
    waves: 9,
    budget: 1,
    growth: 0.9,
    compounding: 1.18,
    weights: { ...EVERYONE, Splitter: 6 },
  },
  {
    title: "The Groundskeeper",
    hint: "He comes with the last wave. Drop a Puffball in front of a crowd.",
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
    title: "Endless Night",
    hint: "Every plant, every zombie, and no last wave. How long can you hold out?",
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
export const ENDLESS = LEVELS.length;

/** The level that brings a kind in, or 0 if none does: such a kind is in every level. */
export function debutOf(name: string): number {
  return LEVELS.findIndex((level) => level.introduces.includes(name)) + 1;
}

import { LEVEL_RULES, type LevelRules } from "../worlds/lawn/levels.ts";

/** One level of the lawn: its rules, and what the player is told of it. */
export interface Level extends LevelRules {
  readonly title: string;
  /** A line of advice, shown before it starts. */
  readonly hint: string;
}

const WORDS = [
  { title: "First Sprouts", hint: "Put a Slinger in every lane that a zombie walks down." },
  {
    title: "Morning Bells",
    hint: "Plant Sunbells early, and keep some sun in hand for a Sprinter.",
  },
  { title: "Pots and Pans", hint: "A lid takes many hits. A Stump buys your Slingers the time." },
  {
    title: "Over the Top",
    hint: "A Hopper leaps only once. Twinpods can stop it before it gets the chance.",
  },
  {
    title: "Cold Tempers",
    hint: "Hurting a Grump makes it run. One Frostfern in a lane cools it down.",
  },
  { title: "On the Breeze", hint: "Drifters look for your weakest lane. A Chestnut covers three." },
  {
    title: "Double Trouble",
    hint: "Every Splitter is three zombies. Let the Crawlers bite a Bramble.",
  },
  {
    title: "The Groundskeeper",
    hint: "He comes with the last wave. Drop a Puffball in front of a crowd.",
  },
  {
    title: "Endless Night",
    hint: "Every plant, every zombie, and no last wave. How long can you hold out?",
  },
];

/** The campaign, and after it the endless mode. Level 1 is first. */
export const LEVELS: readonly Level[] = LEVEL_RULES.map((rules, at) => ({
  ...WORDS[at],
  ...rules,
}));

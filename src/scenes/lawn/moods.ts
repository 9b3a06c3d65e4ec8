/** The light of one level. */
export interface Mood {
  /** From the top of the sky down to the horizon. */
  readonly sky: readonly [string, string];
  readonly hills: string;
  readonly meadow: string;
  /** The two colours of the lawn's squares. */
  readonly grass: readonly [string, string];
  /** A translucent wash over the scenery. */
  readonly wash: string;
  /** The picture that grows beside the lawn. */
  readonly ornament: string;
  readonly isNight?: boolean;
}

const NOON: Mood = {
  sky: ["#6cc4f7", "#dcf4ff"],
  hills: "#8fd3a0",
  meadow: "#6fb956",
  grass: ["#a4dc6c", "#93d05e"],
  wash: "#0000",
  ornament: "flower",
};
const DUSK: Mood = {
  sky: ["#5b4a9e", "#ff9e80"],
  hills: "#5a6a94",
  meadow: "#53915c",
  grass: ["#86bf72", "#76b166"],
  wash: "#4a2a8030",
  ornament: "mushroom",
};
const NIGHT: Mood = {
  sky: ["#141a45", "#46509a"],
  hills: "#2b3a6b",
  meadow: "#3f7f68",
  grass: ["#6fb592", "#60a685"],
  wash: "#161c5c50",
  ornament: "pumpkin",
  isNight: true,
};

/** The campaign runs from one morning to the night. The practice lawn, level 0, is first. */
const MOODS: readonly Mood[] = [
  NOON,
  NOON,
  { ...NOON, sky: ["#ffc2cf", "#fff3c4"], hills: "#b9dc9a", wash: "#ffd9a018" },
  { ...NOON, grass: ["#b4e06a", "#a2d35a"], ornament: "mushroom" },
  { ...NOON, sky: ["#4fb4e8", "#fff0b8"], meadow: "#8fb84e", grass: ["#c2dc6c", "#b1cf5c"] },
  {
    ...NOON,
    sky: ["#a9c4e6", "#f4faff"],
    hills: "#e8f3fb",
    meadow: "#cfe6e6",
    grass: ["#b4e0c4", "#a1d4b4"],
    ornament: "pine",
  },
  {
    sky: ["#ff9a62", "#ffe6a0"],
    hills: "#d9945a",
    meadow: "#b0a244",
    grass: ["#cfd06a", "#bfc35a"],
    wash: "#ff80201c",
    ornament: "pumpkin",
  },
  DUSK,
  NIGHT,
  {
    ...NIGHT,
    sky: ["#24103f", "#8a3a7a"],
    hills: "#40285e",
    wash: "#3a125c50",
    ornament: "mushroom",
  },
];

export function moodOf(level: number): Mood {
  return MOODS[level] ?? NOON;
}

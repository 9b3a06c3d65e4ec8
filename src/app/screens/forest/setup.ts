import { InputError } from "../../../core/input_error.ts";
import { MAX_SEED } from "../../../core/random.ts";
import { withCommas } from "../../../core/with_commas.ts";
import { CENSUS_KINDS } from "../../../formats/census_table.ts";
import {
  CLASSIC_COUNTS,
  DEFAULT_SIDE,
  type ForestSettings,
  MAX_SIDE,
} from "../../../worlds/forest/recipe.ts";
import { CLASSIC_RULES } from "../../../worlds/forest/rules.ts";
import type { Dab } from "./painting.ts";

const MAX_GOES = 1_000;

/** One number of the lab. Its key is its name in a link. */
export interface Dial {
  readonly key: string;
  readonly label: string;
  readonly usual: number;
  readonly least: number;
  readonly most: number;
  readonly isChance?: boolean;
}

/** Everything that decides a run in the lab. */
export interface Setup {
  /** The dials that the address sets, by key. */
  readonly numbers: Readonly<Record<string, number>>;
  readonly picture?: readonly string[];
  readonly dabs: readonly Dab[];
}

const dial = (key: string, label: string, usual: number, least: number, most: number): Dial => (
  { key, label, usual, least, most }
);

export const SEED_DIAL: Dial = dial("seed", "Seed", 1, 0, MAX_SEED);
export const SIZE_DIALS: readonly Dial[] = [
  dial("width", "Width", DEFAULT_SIDE, 1, MAX_SIDE),
  dial("height", "Height", DEFAULT_SIDE, 1, MAX_SIDE),
];
export const COUNT_DIALS: readonly Dial[] = CENSUS_KINDS.map((kind) =>
  dial(kind.toLowerCase(), kind, CLASSIC_COUNTS[kind], 0, MAX_SIDE * MAX_SIDE)
);
export const RULE_DIALS: readonly Dial[] = [
  {
    ...dial("keep", "Chance of keeping a heading", CLASSIC_RULES.keepHeadingChance, 0, 1),
    isChance: true,
  },
  dial(
    "calm",
    "Turns without a bump before a Red breeds",
    CLASSIC_RULES.calmGoesToBreed,
    0,
    MAX_GOES,
  ),
  dial("safe", "Turns that a Green always survives", CLASSIC_RULES.safeGoes, 0, MAX_GOES),
  { ...dial("death", "Then its chance of dying", CLASSIC_RULES.deathChance, 0, 1), isChance: true },
];
export const DIALS: readonly Dial[] = [SEED_DIAL, ...SIZE_DIALS, ...COUNT_DIALS, ...RULE_DIALS];

/** The numbers in an address or a form. Throws an `InputError` for one that is out of range. */
export function numbersIn(texts: Pick<URLSearchParams, "get">): Record<string, number> {
  const numbers: Record<string, number> = {};
  for (const { key, label, least, most, isChance } of DIALS) {
    const text = texts.get(key);
    if (text === null) continue;
    const value = numbers[key] = text.trim() === "" ? NaN : Number(text);
    if (value >= least && value <= most && (isChance || Number.isInteger(value))) continue;
    const range = `${isChance ? "" : "a whole number "}from ${least} to ${withCommas(most)}`;
    throw new InputError(`${label} must be ${range}, not “${text}”.`);
  }
  return numbers;
}

export function readingOf({ key, usual }: Dial, { numbers }: Setup): number {
  return numbers[key] ?? usual;
}

export function sizeOf(setup: Setup): { width: number; height: number } {
  const { picture } = setup;
  if (picture) return { width: picture[0].length, height: picture.length };
  const [width, height] = SIZE_DIALS.map((each) => readingOf(each, setup));
  return { width, height };
}

/** The dabs that land in the forest. The others wait, in case it grows again. */
export function dabsWithin(setup: Setup): Dab[] {
  const { width, height } = sizeOf(setup);
  return setup.dabs.filter(({ x, y }) => x < width && y < height);
}

/** What the forest's recipe takes. Throws an `InputError` if the creatures cannot fit. */
export function settingsOf(setup: Setup): ForestSettings {
  const [keepHeadingChance, calmGoesToBreed, safeGoes, deathChance] = RULE_DIALS
    .map((each) => readingOf(each, setup));
  const rules = { keepHeadingChance, calmGoesToBreed, safeGoes, deathChance };
  if (setup.picture) return { picture: setup.picture, rules };
  const { width, height } = sizeOf(setup);
  const counts = Object.fromEntries(
    COUNT_DIALS.map((each) => [each.label, readingOf(each, setup)]),
  );
  const total = Object.values(counts).reduce((sum, count) => sum + count);
  if (total > width * height) {
    throw new InputError(`There are more creatures (${total}) than squares (${width * height}).`);
  }
  return { width, height, counts, rules };
}

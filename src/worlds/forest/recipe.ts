import { setHome } from "../../core/admission.ts";
import { InputError } from "../../core/input_error.ts";
import { Random } from "../../core/random.ts";
import { type Kind, kindsIn, type Recipe } from "../../core/recipe.ts";
import { withCommas } from "../../core/with_commas.ts";
import { Creature } from "./creature.ts";
import { EMPTY, Forest } from "./forest.ts";
import * as roster from "./roster.ts";
import { CLASSIC_RULES, type ForestRules } from "./rules.ts";

export const DEFAULT_SIDE = 10;
export const MAX_SIDE = 2_000;
export const CLASSIC_COUNTS: Readonly<Record<string, number>> = {
  Red: 5,
  Yellow: 5,
  Green: 10,
  Blue: 5,
};

export interface ForestSettings {
  readonly width?: number;
  readonly height?: number;
  /** How many of each class start on random squares. Left out: the classic count, or none in a picture. */
  readonly counts?: Readonly<Record<string, number>>;
  /** Rows of letters to start from. It sets the width and height too. */
  readonly picture?: readonly string[];
  readonly rules?: Partial<ForestRules>;
}

const CREATURES = kindsIn<Creature>(roster);

/** The class that each letter of a picture stands for. */
export const KINDS_BY_LETTER: ReadonlyMap<string, Kind<Creature>> = new Map(
  CREATURES.map((kind) => [new kind().letter, kind]),
);

setHome([Creature], Forest);

export const forestRecipe: Recipe<ForestSettings> = {
  kinds: CREATURES,
  create: (seed, settings, guests) => growForest(seed, settings, guests),
  accepts: (actor) => actor instanceof Creature,
};

/** Makes a forest and puts its first creatures in. */
export function growForest(
  seed: number,
  settings: ForestSettings = {},
  guests: readonly Kind[] = [],
): Forest {
  const { picture } = settings;
  const width = picture ? picture[0]?.length ?? 0 : settings.width ?? DEFAULT_SIDE;
  const height = picture ? picture.length : settings.height ?? DEFAULT_SIDE;
  requireWhole("width", width, 1, MAX_SIDE);
  requireWhole("height", height, 1, MAX_SIDE);
  const forest = new Forest(seed, width, height, checked({ ...CLASSIC_RULES, ...settings.rules }));
  if (picture) copyPicture(forest, picture);
  const counts = { ...(picture ? {} : CLASSIC_COUNTS), ...settings.counts };
  scatter(forest, counts, [...CREATURES, ...guests]);
  return forest;
}

function copyPicture(forest: Forest, picture: readonly string[]): void {
  picture.forEach((row, y) => {
    if (row.length !== forest.width) {
      throw new InputError(
        `Row ${y + 1} has ${row.length} squares, but the first row has ${forest.width}.`,
      );
    }
    [...row].forEach((letter, x) => {
      if (letter === EMPTY) return;
      const kind = KINDS_BY_LETTER.get(letter);
      if (kind === undefined) {
        const known = [EMPTY, ...KINDS_BY_LETTER.keys()].join(" ");
        throw new InputError(`Row ${y + 1} has the unknown letter "${letter}". Use ${known}.`);
      }
      forest.add(new kind(), x, y);
    });
  });
}

function scatter(forest: Forest, counts: Record<string, number>, kinds: readonly Kind[]): void {
  const { width, height } = forest;
  const free: number[] = [];
  for (let square = 0; square < width * height; square++) {
    if (forest.isFree(square % width, Math.floor(square / width))) free.push(square);
  }
  const arrivals = lineUp(counts, kinds, free.length);
  const random = new Random(forest.seed);
  random.shuffle(free);
  random.shuffle(arrivals);
  arrivals.forEach((kind, index) => {
    forest.add(new kind(), free[index] % width, Math.floor(free[index] / width));
  });
}

/** One entry for every creature to be made. */
function lineUp(counts: Record<string, number>, kinds: readonly Kind[], room: number): Kind[] {
  let total = 0;
  for (const [name, count] of Object.entries(counts)) {
    if (!kinds.some((kind) => kind.name === name)) {
      throw new InputError(`The forest has no creature called "${name}".`);
    }
    requireWhole(`number of ${name}s`, count, 0, MAX_SIDE * MAX_SIDE);
    total += count;
  }
  if (total > room) {
    throw new InputError(`There are more creatures (${total}) than free squares (${room}).`);
  }
  return kinds.flatMap((kind) => new Array<Kind>(counts[kind.name] ?? 0).fill(kind));
}

function checked(rules: ForestRules): ForestRules {
  requireChance("chance of keeping a heading", rules.keepHeadingChance);
  requireChance("chance of a Green dying", rules.deathChance);
  requireWhole("number of calm goes", rules.calmGoesToBreed, 0, Number.MAX_SAFE_INTEGER);
  requireWhole("number of safe goes", rules.safeGoes, 0, Number.MAX_SAFE_INTEGER);
  return rules;
}

function requireWhole(what: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  const range = `${least} to ${withCommas(most)}`;
  throw new InputError(`The ${what} must be a whole number from ${range}, not ${value}.`);
}

function requireChance(what: string, value: number): void {
  if (!(value >= 0 && value <= 1)) {
    throw new InputError(`The ${what} must be from 0 to 1, not ${value}.`);
  }
}

import type { Actor } from "../../core/actor.ts";
import { InputError } from "../../core/input_error.ts";
import { type Kind, kindsIn, type Recipe } from "../../core/recipe.ts";
import { withCommas } from "../../core/with_commas.ts";
import { Lawn } from "./lawn.ts";
import { debutOf, ENDLESS, LEVELS } from "./levels.ts";
import { Plant } from "./plants/plant.ts";
import * as plantRoster from "./plants/roster.ts";
import { readSavedGame, restoreGame, type SavedGame } from "./saved_game.ts";
import { Shed } from "./shed.ts";
import { Conker } from "./shots/conker.ts";
import { FrostSeed } from "./shots/frost_seed.ts";
import { Seed } from "./shots/seed.ts";
import { Shot } from "./shots/shot.ts";
import { Sun } from "./sun.ts";
import { Unit } from "./unit.ts";
import { Waves } from "./waves.ts";
import { Crawler } from "./zombies/crawler.ts";
import * as zombieRoster from "./zombies/roster.ts";
import { Zombie } from "./zombies/zombie.ts";

const PRACTICE_SUN = 1_000;
const MAX_STARTING_SUN = 1_000_000;

export interface LawnSettings {
  /** From 1 to 8, or 9 for the endless mode. Left out: 1. */
  readonly level?: number;
  /** A lawn with every plant on offer, no waves, no falling sun and no winning. */
  readonly practice?: boolean;
  /** Sun to start with, in place of the level's own. */
  readonly sun?: number;
  readonly autoCollect?: boolean;
  /** Who stands on the lawn at the start, free of charge. */
  readonly units?: readonly { readonly kind: string; readonly x: number; readonly y: number }[];
  /** A game to carry on with. It brings its own seed, level and sun. */
  readonly resume?: SavedGame;
  /** Whether every frame's status carries a saved game. */
  readonly saving?: boolean;
}

/** The rosters, in the order in which the campaign brings them in. */
export const PLANTS: readonly Kind<Plant>[] = byDebut(kindsIn<Plant>(plantRoster));
export const ZOMBIES: readonly Kind<Zombie>[] = byDebut(kindsIn<Zombie>(zombieRoster));

export const lawnRecipe: Recipe<LawnSettings> = {
  kinds: [...PLANTS, ...ZOMBIES, Crawler, Seed, FrostSeed, Conker, Sun],
  create: (seed, settings, guests) => layLawn(seed, settings, guests),
  accepts: (actor) => [Unit, Shot, Sun].some((family) => actor instanceof family),
};

/** Makes a lawn that is ready for its first tick. */
export function layLawn(
  seed: number,
  settings: LawnSettings = {},
  guests: readonly Kind[] = [],
): Lawn {
  const kinds = [...guests, ...lawnRecipe.kinds];
  const saved = settings.resume === undefined ? undefined : readSavedGame(settings.resume);
  const lawn = saved
    ? bareLawn(saved.seed, { level: saved.level, sun: saved.sun }, guests)
    : bareLawn(seed, checked(settings), guests);
  lawn.autoCollect = settings.autoCollect ?? false;
  lawn.isSaving = settings.saving ?? false;
  if (saved) restoreGame(lawn, saved, kinds);
  for (const { kind: name, x, y } of settings.units ?? []) {
    const kind = kinds.find((candidate) => candidate.name === name);
    if (kind === undefined) throw new InputError(`The lawn has nothing called "${name}".`);
    lawn.add(new kind(), x, y);
  }
  return lawn;
}

function bareLawn(seed: number, settings: LawnSettings, guests: readonly Kind[]): Lawn {
  const { level: number = 1, sun, practice } = settings;
  const plants = [...PLANTS, ...descendantsOf(Plant, guests)];
  if (practice) return new Lawn(seed, new Shed(sun ?? PRACTICE_SUN, plants));
  const level = LEVELS[number - 1];
  const unlocked = plants.filter(({ name }) => debutOf(name) <= number);
  const waves = new Waves(seed, level, [...ZOMBIES, ...descendantsOf(Zombie, guests)]);
  return new Lawn(seed, new Shed(sun ?? level.startingSun, unlocked), number, waves);
}

function checked(settings: LawnSettings): LawnSettings {
  const { level = 1, sun = 0 } = settings;
  if (!Number.isInteger(level) || level < 1 || level > ENDLESS) {
    throw new InputError(`There is no level ${level}. Levels go from 1 to ${ENDLESS}.`);
  }
  if (!Number.isInteger(sun) || sun < 0 || sun > MAX_STARTING_SUN) {
    const most = withCommas(MAX_STARTING_SUN);
    throw new InputError(`The starting sun must be a whole number from 0 to ${most}, not ${sun}.`);
  }
  return settings;
}

function descendantsOf<Family extends Actor>(
  family: abstract new (...args: never[]) => Family,
  kinds: readonly Kind[],
): Kind<Family>[] {
  return kinds.filter((kind): kind is Kind<Family> => kind.prototype instanceof family);
}

/** A kind that no level brings in goes last. */
function byDebut<Made extends Actor>(kinds: Kind<Made>[]): Kind<Made>[] {
  return kinds.sort((a, b) => (debutOf(a.name) || ENDLESS) - (debutOf(b.name) || ENDLESS));
}

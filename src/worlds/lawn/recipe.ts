import type { Actor } from "../../core/actor.ts";
import { setHome } from "../../core/admission.ts";
import { InputError } from "../../core/input_error.ts";
import { type Family, type Kind, kindsIn } from "../../core/recipe.ts";
import { withCommas } from "../../core/with_commas.ts";
import { DrawnWaves } from "./drawn_waves.ts";
import { type GameSaver, Lawn } from "./lawn.ts";
import { debutOf, ENDLESS, LEVELS } from "./levels.ts";
import { Plant } from "./plants/plant.ts";
import * as plantRoster from "./plants/roster.ts";
import { Shed } from "./shed.ts";
import { Conker } from "./shots/conker.ts";
import { FrostSeed } from "./shots/frost_seed.ts";
import { Seed } from "./shots/seed.ts";
import { Shot } from "./shots/shot.ts";
import { Sun } from "./sun.ts";
import { Unit } from "./unit.ts";
import { Crawler } from "./zombies/crawler.ts";
import * as zombieRoster from "./zombies/roster.ts";
import { Zombie } from "./zombies/zombie.ts";

const PRACTICE_SUN = 1_000;
const MAX_STARTING_SUN = 1_000_000;

/** A plant or zombie that is on the lawn from the start. */
interface Starter {
  readonly kind: string;
  readonly x: number;
  readonly y: number;
}

/** How a new game begins. */
export interface NewGame {
  /** From 1 to 8, or 9 for the endless mode. Left out: 1. */
  readonly level?: number;
  /** A lawn with every plant on offer, no waves, no falling sun and no winning. */
  readonly practice?: boolean;
  /** Sun to start with, in place of the level's own. */
  readonly sun?: number;
  readonly autoCollect?: boolean;
  /** Who stands on the lawn at the start, free of charge. */
  readonly units?: readonly Starter[];
}

/** The rosters, in the order in which the campaign brings them in. */
export const PLANTS: readonly Kind<Plant>[] = byDebut(kindsIn<Plant>(plantRoster));
export const ZOMBIES: readonly Kind<Zombie>[] = byDebut(kindsIn<Zombie>(zombieRoster));

/** Every class of the lawn that `new` can make. */
export const LAWN_KINDS: readonly Kind[] = [
  ...PLANTS,
  ...ZOMBIES,
  Crawler,
  Seed,
  FrostSeed,
  Conker,
  Sun,
];

/** The superclasses of everything that lives on the lawn. */
export const LAWN_FAMILIES: readonly Family[] = [Unit, Shot, Sun];

setHome(LAWN_FAMILIES, Lawn);

/** Makes a lawn that is ready for its first tick. */
export function newLawn(
  seed: number,
  game: NewGame = {},
  guests: readonly Kind[] = [],
  saver?: GameSaver,
): Lawn {
  const lawn = bareLawn(seed, checked(game), guests, saver);
  lawn.autoCollect = game.autoCollect ?? false;
  addUnits(lawn, game.units ?? [], guests);
  return lawn;
}

/** The class of that name, among the lawn's own and the guests. */
export function kindNamed(name: string, guests: readonly Kind[]): Kind | undefined {
  return [...guests, ...LAWN_KINDS].find((kind) => kind.name === name);
}

export function addUnits(lawn: Lawn, units: readonly Starter[], guests: readonly Kind[]): void {
  for (const { kind: name, x, y } of units) {
    const kind = kindNamed(name, guests);
    if (kind === undefined) throw new InputError(`The lawn has nothing called "${name}".`);
    lawn.add(new kind(), x, y);
  }
}

function bareLawn(seed: number, game: NewGame, guests: readonly Kind[], saver?: GameSaver): Lawn {
  const { level: number = 1, sun, practice } = game;
  const plants = [...PLANTS, ...descendantsOf(Plant, guests)];
  if (practice) return new Lawn(seed, new Shed(sun ?? PRACTICE_SUN, plants));
  const level = LEVELS[number - 1];
  const unlocked = plants.filter(({ name }) => debutOf(name) <= number);
  const waves = new DrawnWaves(seed, level, [...ZOMBIES, ...descendantsOf(Zombie, guests)]);
  return new Lawn(seed, new Shed(sun ?? level.startingSun, unlocked), number, waves, saver);
}

function checked(game: NewGame): NewGame {
  const { level = 1, sun = 0 } = game;
  if (!Number.isInteger(level) || level < 1 || level > ENDLESS) {
    throw new InputError(`There is no level ${level}. Levels go from 1 to ${ENDLESS}.`);
  }
  if (!Number.isInteger(sun) || sun < 0 || sun > MAX_STARTING_SUN) {
    const most = withCommas(MAX_STARTING_SUN);
    throw new InputError(`The starting sun must be a whole number from 0 to ${most}, not ${sun}.`);
  }
  return game;
}

function descendantsOf<Member extends Actor>(
  family: Family<Member>,
  kinds: readonly Kind[],
): Kind<Member>[] {
  return kinds.filter((kind): kind is Kind<Member> => kind.prototype instanceof family);
}

/** A kind that no level brings in goes last. */
function byDebut<Made extends Actor>(kinds: Kind<Made>[]): Kind<Made>[] {
  return kinds.sort((a, b) => (debutOf(a.name) || ENDLESS) - (debutOf(b.name) || ENDLESS));
}

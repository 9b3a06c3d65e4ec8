import type { Kind, Recipe } from "../core/recipe.ts";
import { readSavedGame } from "../formats/saved_game/read.ts";
import { resumeGame } from "../formats/saved_game/resume.ts";
import { saveGame } from "../formats/saved_game/save.ts";
import type { Lawn } from "../worlds/lawn/lawn.ts";
import {
  addUnits,
  LAWN_FAMILIES,
  LAWN_KINDS,
  type NewGame,
  newLawn,
} from "../worlds/lawn/recipe.ts";
import type { SavedGame } from "../worlds/lawn/status.ts";

export interface LawnSettings extends NewGame {
  /** A game to carry on with. It brings its own seed, level and sun. */
  readonly resume?: SavedGame;
  /** Whether every frame's status carries a saved game. */
  readonly saving?: boolean;
}

export const lawnRecipe: Recipe<LawnSettings> = {
  kinds: LAWN_KINDS,
  create: layLawn,
  accepts: (actor) => LAWN_FAMILIES.some((family) => actor instanceof family),
};

/** Makes a lawn that is ready for its first tick, or for the next tick of a saved game. */
export function layLawn(
  seed: number,
  settings: LawnSettings = {},
  guests: readonly Kind[] = [],
): Lawn {
  const { resume, units = [], autoCollect, saving = false } = settings;
  const lawn = resume === undefined
    ? newLawn(seed, { ...settings, units: [] }, guests, saveGame)
    : resumeGame(readSavedGame(resume), guests);
  lawn.autoCollect = autoCollect ?? lawn.autoCollect;
  lawn.isSaving = saving;
  addUnits(lawn, units, guests);
  return lawn;
}

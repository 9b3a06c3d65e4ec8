import { forestRecipe } from "../worlds/forest/mod.ts";
import { shadowLifeRecipe } from "../worlds/shadowlife/mod.ts";
import { lawnRecipe } from "./lawn.ts";

/** Every world, by the name that routes, lessons and commands know it by. */
export const RECIPES = {
  forest: forestRecipe,
  shadowlife: shadowLifeRecipe,
  lawn: lawnRecipe,
};

export type WorldName = keyof typeof RECIPES;
export const WORLD_NAMES = Object.keys(RECIPES) as readonly WorldName[];

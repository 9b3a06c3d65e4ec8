import { forestRecipe } from "./forest/mod.ts";
import { lawnRecipe } from "./lawn/mod.ts";
import { shadowLifeRecipe } from "./shadowlife/mod.ts";

export * from "../core/mod.ts";
export * from "./arcade/mod.ts";
export * from "./forest/mod.ts";
export * from "./lawn/mod.ts";
export * from "./shadowlife/mod.ts";

/** Every world, by the name that routes, lessons and commands know it by. */
export const RECIPES = {
  forest: forestRecipe,
  shadowlife: shadowLifeRecipe,
  lawn: lawnRecipe,
};

export type WorldName = keyof typeof RECIPES;
export const WORLD_NAMES = Object.keys(RECIPES) as readonly WorldName[];

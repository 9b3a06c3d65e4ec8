import { forestRecipe } from "./forest/mod.ts";
import { lawnRecipe } from "./lawn/mod.ts";
import { shadowLifeRecipe } from "./shadowlife/mod.ts";

export * from "../core/mod.ts";
export * from "./forest/mod.ts";
export * from "./lawn/mod.ts";
export * from "./shadowlife/mod.ts";

export const WORLD_NAMES = ["forest", "shadowlife", "lawn"] as const;
export type WorldName = typeof WORLD_NAMES[number];

export const RECIPES = { forest: forestRecipe, shadowlife: shadowLifeRecipe, lawn: lawnRecipe };

// What `import … from "heirloom"` gives: the worlds, with the lawn's saving and words joined on.
import { RECIPES as RULES_ALONE } from "../worlds/mod.ts";
import { lawnRecipe } from "./lawn.ts";

export * from "../worlds/mod.ts";
export { readSavedGame } from "../formats/saved_game/read.ts";
export { lawnRecipe, type LawnSettings, layLawn } from "./lawn.ts";
export { type Level, LEVELS } from "./levels.ts";

export const RECIPES = { ...RULES_ALONE, lawn: lawnRecipe };

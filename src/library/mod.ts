// What `import … from "heirloom"` gives: the worlds, their recipes and the game kit.
export * from "../worlds/mod.ts";
export * from "../worlds/arcade/mod.ts";
export { readSavedGame } from "../formats/saved_game/read.ts";
export { lawnRecipe, type LawnSettings, layLawn } from "./lawn.ts";
export { RECIPES, WORLD_NAMES, type WorldName } from "./recipes.ts";

export * from "./roster.ts";
export { Creature } from "./creature.ts";
export { Forest, type ForestStatus } from "./forest.ts";
export { forestRecipe, type ForestSettings, growForest } from "./recipe.ts";
export type { ForestRules } from "./rules.ts";
